#pragma once

#include "core/history/history.hpp"
#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// The scenario with one more step, given in YAML, after that many of its own. The rest of the text
// stays as typed, comments included. All three functions throw InputError.
Scenario withStep(const Scenario& scenario, std::uint64_t after, std::string_view step);

// Runs a scenario, unless it needs more steps, changes, bytes or time than one request may have.
std::unique_ptr<History> runWithinBounds(const Scenario& scenario, std::string_view client);

// What keeps a piece of homework from passing `test --against`. Empty if it passes.
std::vector<std::string> shortfalls(const Scenario& homework, const Scenario& key);

}  // namespace informer_sim
