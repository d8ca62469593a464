#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/cache/reflector.hpp"
#include "core/cache/store.hpp"
#include "core/history/pauses.hpp"
#include "core/object/selector.hpp"

namespace informer_sim {

// The fixed part of an informer: what it watches, and what it keeps of it.
struct InformerSpec {
    Filter filter;
    std::vector<JsonPath> drop;  // the transform
    Duration resync{};

    // Empty if nothing is dropped. `paths` are the index functions that the objects will meet.
    Transform transform(std::span<const JsonPath> paths) const;
    Change asChange() const;
    static InformerSpec from(const Change& change);
};

struct HandlerState {
    Name name;
    Duration period{};
    std::uint8_t ignores = 0;
    bool marked = true;
    Fifo<Call> buffer{};
    std::uint64_t callsMade = 0;
};

struct InformerState {
    Name name;
    std::shared_ptr<const InformerSpec> spec;
    Pauses pauses{};
    bool started = false;
    bool synced = false;
    bool outage = false;
    bool watching = false;
    Version lastVersion = 0;  // the reflector's
    std::uint64_t lists = 0;
    std::uint64_t watches = 0;

    Fifo<WatchEvent> watch{};  // sent, and not yet received
    Fifo<std::vector<Delta>> queue{};
    NameMap<std::uint64_t> lastEntryOf{};  // key -> how many entries were queued before its latest one
    std::uint64_t entriesPopped = 0;
    Store store{};
    std::vector<HandlerState> handlers{};

    // The key's latest queue entry, or null.
    const std::vector<Delta>* entryOf(Name key) const;
};

// Everything that can be known at one position, folded from the Changes alone. It shares no state
// with the live cache, which is what makes checking it worth while.
struct State {
    explicit State(const Profile& client = {}) : profile(client) {}

    // Throws InputError for a change that makes no sense here, as in a damaged journal.
    void apply(const Change& change);

    // Throws InputError if there is no such informer. The empty name means the only one.
    const InformerState& informer(Name name) const;
    // What the server holds under that kind and key, or null. An import knows nothing of the server.
    Object onServer(Name kind, Name key) const;

    Profile profile;
    Seq seq = 0;
    std::uint64_t transaction = 0;
    std::uint64_t step = 0;
    Duration clock{};
    Version serverVersion = 0;  // 0 until the first write
    Version compacted = 0;
    std::map<Name, NameMap<Object>> server;  // kind -> key -> object
    std::vector<InformerState> informers;
};

// The function behind an IndexDefined change.
IndexFunc indexFunction(Name path, bool builtin, const Profile& profile);

}  // namespace informer_sim
