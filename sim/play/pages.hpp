#pragma once

#include "sim/play/material.hpp"
#include "visualize/player/reel.hpp"

namespace informer_sim {

// The player for a part of any run.
std::string exportedPage(const History& history, StepRange range);

// The player for a piece of the course, with links to the index and to the next piece.
std::string coursePage(const Material& material, const History& history);

// The same with the what-if controls, under a client (the scenario's own if empty).
std::string livePage(const Material& material, std::string_view client);

// Answers the live page's request for a new run. Both are JSON. Throws InputError.
std::string rerun(std::string_view request, const Material* opened);

}  // namespace informer_sim
