#pragma once

#include "sim/engine/world.hpp"
#include "sim/server/writes.hpp"

namespace informer_sim {

constexpr std::uint64_t maxTicksPerWait = 1'000'000;

// What a verb acts on.
struct Target {
    World& world;
    Audit& audit;
    Trace trace;  // caused by the step
    std::span<const JsonPath> paths;
};

// Does what a step says to the world, for every verb that changes it. Only `wait` and `step` let the
// stages run in between; after the others, the caller settles the world. Throws Refusal.
void act(const Step& step, const Target& on);

// For create, update and delete.
WriteRequest requestOf(const Step& step);

}  // namespace informer_sim
