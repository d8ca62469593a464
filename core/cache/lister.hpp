#pragma once

#include "core/cache/store.hpp"
#include "core/object/selector.hpp"

namespace informer_sim {

// Reads a store by namespace and name. It holds no objects of its own, and must not outlive the store.
class Lister {
public:
    explicit Lister(const Store& store, Name index = namespaceIndex) : store_(&store), index_(index) {}

    // Builds the primary key and goes straight to `items`, whatever the index. Null if not found.
    Object get(Name space, Name name, Footprints* path = nullptr) const {
        return store_->getByKey(makeKey(space.str(), name.str()), path);
    }

    // One namespace comes from the index; all namespaces ("") come from `items`.
    std::vector<Object> list(Name space = {}, const Selector& labels = {}, Footprints* path = nullptr) const {
        std::vector<Object> objects = space.empty() ? store_->list(path) : store_->byIndex(index_, space, path);
        std::erase_if(objects, [&](const Object& object) { return object && !labels.matches(object); });
        return objects;
    }

private:
    const Store* store_;
    Name index_;
};

}  // namespace informer_sim
