#pragma once

#include "visualize/text/narrator.hpp"

namespace informer_sim {

// Violations are known only by checking a run from its start. A replay does not wait for more changes than this.
constexpr Seq quickToCheck = 500'000;
constexpr std::string_view uncheckedNote =
    "This run is long, so violations are not marked; `informer-sim check` finds them.";

// What can be typed at the prompt.
std::string promptHelp();

// Lets the user at the terminal move through a run and ask about it, until they quit. `file` is the run's.
void replayAtPrompt(const History& history, const std::string& file, Seq start, Narrator::Options options);

}  // namespace informer_sim
