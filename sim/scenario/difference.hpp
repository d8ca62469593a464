#pragma once

#include <string>

#include "sim/scenario/node.hpp"

namespace informer_sim {

// A line diff of two values: "- " before what was expected and is missing, "+ " before what was found
// instead, and two spaces before what agrees. Long stretches are left out.
std::string difference(const Node& expected, const Node& found);

}  // namespace informer_sim
