#pragma once

#include "sim/explore/limits.hpp"
#include "sim/explore/model.hpp"

namespace informer_sim {

// Tries a model's schedules breadth-first, so a violation that it finds is one of the shortest. Unless
// time or memory runs out, the whole result is the same on any number of threads.
Exploration search(const Model& model, const Limits& limits);

}  // namespace informer_sim
