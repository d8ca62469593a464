#pragma once

#include "core/object/object.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {

// An object as a tree that can be edited, and written back with `toJson`.
Node treeOf(const Object& object);

// The field of a map, or null.
inline Node* editable(Node* map, std::string_view field) {
    return map == nullptr ? nullptr : const_cast<Node*>(map->find(field));
}

}  // namespace informer_sim
