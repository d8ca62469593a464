#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/history/history.hpp"
#include "core/object/errors.hpp"

namespace informer_sim {

// The steps that a reel covers, both included. It opens where the step before the first one ends.
struct StepRange {
    std::uint64_t first = 1;
    std::uint64_t last = 0;
};

// A reel has a frame for each change. Of a step with more than `longestWholeStep`, it has the two ends.
constexpr std::uint64_t longestWholeStep = 400;
constexpr std::uint64_t mostReelFrames = 20'000;

// The last step of the longest range from `first` that fits in a reel.
std::uint64_t lastStepThatFits(const History& history, std::uint64_t first);

// Thrown when the objects of a range weigh too much. The range up to `lastStep` would fit.
struct ReelTooHeavy : InputError {
    explicit ReelTooHeavy(std::uint64_t step);
    std::uint64_t lastStep;
};

// All that the player's page shows of a run, as web/types.d.ts describes it.
nlohmann::ordered_json reelOf(const History& history, StepRange range);

}  // namespace informer_sim
