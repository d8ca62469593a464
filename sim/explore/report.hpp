#pragma once

#include "sim/explore/limits.hpp"
#include "sim/explore/story.hpp"
#include "sim/explore/sweep.hpp"

namespace informer_sim {

// All that `explore` has to say. It has no timings, so two searches that agree print the same.
struct ExploreReport {
    const Model& model;
    const Limits& limits;
    std::optional<Sweep> sweep;
    Exploration result{};
    std::optional<Story> story{};
    std::string file{};  // where the story was written, if anywhere

    // With a story and no file this is the scenario itself, under the report as comments.
    std::string text() const;
    std::string json() const;
};

// How far it has got, on one line.
std::string coverageText(const Exploration& result);

}  // namespace informer_sim
