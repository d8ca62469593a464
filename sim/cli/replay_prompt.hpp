#pragma once

#include "visualize/text/narrator.hpp"

namespace informer_sim {

// What can be typed at the prompt.
std::string promptHelp();

// Lets the user at the terminal move through a run and ask about it, until they quit. `file` is the run's.
void replayAtPrompt(const History& history, const std::string& file, Seq start, Narrator::Options options);

}  // namespace informer_sim
