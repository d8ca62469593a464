#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/cache/reflector.hpp"
#include "core/object/containers.hpp"
#include "core/object/selector.hpp"

namespace informer_sim {

// One change to the server's content.
struct Write {
    Name kind;
    EventType type = EventType::Added;
    Object object;    // for a deletion, the last stored body at the deletion's version
    Object previous;  // null for a creation
    Seq seq = 0;
};

// The storage behind the scripted API server: one version counter for all kinds, and the history
// that watches replay. What a request does to an object is in writes.hpp.
class Server {
public:
    static constexpr Version firstVersion = 100;

    Version version() const { return firstVersion + history_.size(); }
    Version compactedAt() const { return compacted_; }
    Object get(Name kind, Name key) const;  // null if it is missing

    // The write must have been planned at the present version. Returns it as recorded.
    const Write& commit(Write write, const Trace& trace);
    void compact(const Trace& trace);

    // What passed the filter at a version, in key order.
    ObjectList list(const Filter& filter, Version asOf) const;
    // The writes that a watch from this version replays. Check `compactedAt` first.
    std::span<const Write> writesAfter(Version version) const;

private:
    std::map<Name, NameMap<Object>> objects_;
    // Kept past a compaction, since a lagging server can still answer lists from before it.
    std::vector<Write> history_;
    Version compacted_ = 0;
};

// How a write looks through a filter: entering it is Added, and leaving it is Deleted.
std::optional<WatchEvent> eventFor(const Write& write, const Filter& filter);

}  // namespace informer_sim
