#pragma once

#include <string>

#include "core/history/history.hpp"

namespace informer_sim {

// Whether a write is half done between two changes. One lock covers an item and its index changes, and a
// RealFIFO keeps it for a whole batch or list.
bool isMidWrite(const Change& last, const Change& next, const Profile& profile);

// "Change 17 of 30, at the end of step 3", and a warning if a write is half done there.
std::string positionText(const History& history, const State& state);

}  // namespace informer_sim
