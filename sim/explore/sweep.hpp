#pragma once

#include "sim/explore/limits.hpp"
#include "sim/explore/model.hpp"
#include "sim/suite/parallel.hpp"

namespace informer_sim {

struct Sweep {
    std::uint64_t seed = 1;
    std::uint64_t runs = 10'000;  // of all shards together
    Shard shard{};
};

// Tries random schedules: half of them of the model's own steps, and half of writes made up from
// its keys and bodies. A run depends only on the seed and its number, and the first that breaks is reported.
Exploration sweep(const Model& model, const Sweep& plan, const Limits& limits);

}  // namespace informer_sim
