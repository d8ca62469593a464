#pragma once

#include "core/cache/indexer.hpp"
#include "core/cache/shared_store.hpp"

namespace informer_sim {

// The Indexer behind a lock: client-go's ThreadSafeStore. Any thread may call anything. Index
// functions run with the lock held, so they must not call back.
class SharedIndexer : public SharedStore {
public:
    explicit SharedIndexer(const Profile& profile = {}) : indexer_(profile) {}

    void addIndex(Name name, IndexFunc function) {
        const auto lock = lockForWriting();
        indexer_.addIndex(name, std::move(function));
    }

    // Both return what the key held before, or null.
    Object put(const Object& object) {
        const auto lock = lockForWriting();
        return indexer_.put(object).old;
    }

    Object remove(Name key) {
        const auto lock = lockForWriting();
        return indexer_.remove(key).old;
    }

    void replace(std::span<const Object> objects) {
        const auto lock = lockForWriting();
        indexer_.replace(objects);
    }

private:
    const Store& store() const override { return indexer_.store(); }

    Indexer indexer_;
};

}  // namespace informer_sim
