#pragma once

#include "sim/explore/model.hpp"

namespace informer_sim {

// A scenario file that has been run, and fails.
struct Story {
    std::string text;
    std::vector<std::string> steps;  // one line for each
    Violation violation;
};

// Writes a script up as a narrated scenario under the model's client, informers, bugs and checks.
Story tellStory(const Model& model, std::vector<Step> script, Invariant invariant);

}  // namespace informer_sim
