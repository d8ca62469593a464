#pragma once

#include "sim/explore/limits.hpp"
#include "sim/explore/model.hpp"

namespace informer_sim {

// The first invariant to break when `run` performs these steps.
std::optional<Violation> firstViolation(const Scenario& scenario, const RunInfo& info, std::span<const Step> steps);

// A short script that breaks the same invariant as the given one, with no more faults: without the
// writes that do not matter, and with `pause` and `resume` in place of single moves.
std::vector<Step> shrink(const Model& model, std::vector<Step> script, Invariant invariant, Limits limits);

}  // namespace informer_sim
