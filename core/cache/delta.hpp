#pragma once

#include <vector>

#include "core/cache/change.hpp"

namespace informer_sim {

// One thing that the queue must tell the store.
struct Delta {
    DeltaType type = DeltaType::Added;
    Name key{};  // empty for the three that concern the whole store
    Object object{};
    bool tombstone = false;  // a deletion that the client inferred, holding the last object that it knew
    Version version = 0;     // of a ReplacedAll or Bookmark
    Seq cause = 0;

    Change asChange(std::uint16_t placement = 0) const {
        return {.kind = Kind::Queued,
                .type = code(type),
                .flags = static_cast<std::uint16_t>(placement | flagIf(tombstone, flag::Tombstone)),
                .key = key,
                .object = object,
                .number = version};
    }

    static Delta from(const Change& queued) {
        return {queued.delta(), queued.key, queued.object, queued.has(flag::Tombstone), queued.number, queued.seq};
    }
};

// What one pop hands to the informer.
struct Popped {
    std::vector<Delta> deltas;
    std::vector<Object> listed;  // the items of a ReplacedAll
    bool initial = false;        // part of the first list
};

// One call to a handler.
struct Call {
    Op op = Op::Add;
    Name key{};
    Object object{};
    Object old{};  // for an update
    bool initial = false;
    bool tombstone = false;
    Seq cause = 0;

    Change asChange(Kind kind, Name handler, std::uint16_t flags = 0) const {
        return {.kind = kind,
                .type = code(op),
                .flags = static_cast<std::uint16_t>(flags | flagIf(initial, flag::Initial) |
                                                    flagIf(tombstone, flag::Tombstone)),
                .name = handler,
                .key = key,
                .object = object,
                .old = old};
    }

    static Call from(const Change& c) {
        return {c.op(), c.key, c.object, c.old, c.has(flag::Initial), c.has(flag::Tombstone), c.seq};
    }
};

// After an in-place edit, whoever holds the same instance sees the new content.
inline void seeEdit(Object& held, const Object& edited) {
    if (held && held.instance() == edited.instance()) held = edited;
}

}  // namespace informer_sim
