#pragma once

#include <span>

#include "core/cache/change.hpp"
#include "core/cache/profile.hpp"
#include "core/cache/store.hpp"

namespace informer_sim {

// The cache's writes. Each keeps one rule: a key is in exactly the buckets of the values that its
// object gives. The Indexer does not remember those values. It asks the stored object again, as the
// real ones do, so the rule breaks if anyone edits that object.
class Indexer {
public:
    explicit Indexer(const Profile& profile = {}) : profile_(profile) {}

    const Store& store() const { return store_; }
    const Store* operator->() const { return &store_; }

    // Files what is already stored. Throws Refusal if the name is in use.
    void addIndex(Name name, IndexFunc function, const Trace& trace = {}, std::uint16_t flags = 0);

    struct Written {
        Object old;   // what the key held before, or null
        Trace trace;  // for what follows from the write
    };

    // Add and Update are one operation in the real stores too.
    Written put(const Object& object, const Trace& trace = {});
    Written remove(Name key, const Trace& trace = {}) { return remove(key, store_.getByKey(key), trace); }
    Written remove(Name key, const Object& last, const Trace& trace, std::uint16_t flags = 0);

    // Swaps the whole content and rebuilds every index. Keys that vanished are reported first, in key
    // order, with a null object; then each new object, in the order given.
    using OnWrite = std::function<void(Name key, const Object& object, const Written&)>;
    void replace(std::span<const Object> objects, const Trace& trace = {}, const OnWrite& onWrite = {});

    // Forgets every object, as the end of a process does. The index functions stay.
    void clear(const Trace& trace = {});

    // What faulty user code does: the object changes and no index hears of it.
    void editInPlace(Name key, const Object& edited, const Trace& trace = {});

private:
    Written write(const Object& object, bool rebuilding, const Trace& trace);
    void refile(Name key, const Object& old, const Object& object, bool rebuilding, const Trace& trace);
    void join(Name index, Name value, Name key, const Trace& trace);
    void leave(Name index, Name value, Name key, const Trace& trace);
    void dropStrandedKeys(const Trace& trace);

    Profile profile_;
    Store store_;
};

}  // namespace informer_sim
