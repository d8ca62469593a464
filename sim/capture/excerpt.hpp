#pragma once

#include <span>

#include "core/object/json_path.hpp"
#include "core/object/path_template.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {

// Chooses the few fields of an object that a scenario keeps: those that say what it is and how it is
// doing, and all that the index functions read. What the scripted server owns is left out.
class Excerpt {
public:
    explicit Excerpt(std::span<const JsonPath> indexes);

    Node of(const Object& object, Name kind) const;

private:
    std::vector<Path> ofPods_;
    std::vector<Path> ofOthers_;
};

// The JSON merge patch that turns one mapping into another.
Node mergePatch(const Node& from, const Node& to);

}  // namespace informer_sim
