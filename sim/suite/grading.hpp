#pragma once

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// The scenario that grades a piece of homework: its steps under the key's client, informers, bugs,
// checks and `violates`, and then the key's steps. It keeps the homework's name, text and title, so
// the lines of the last `key.steps.size()` steps are lines of the key's file. Throws InputError.
Scenario against(const Scenario& homework, const Scenario& key);

// The same from the homework's text, whose steps may then name informers that only the key defines.
Scenario against(std::string text, std::string name, const Scenario& key);

}  // namespace informer_sim
