#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/history/state.hpp"

namespace informer_sim {

// One change in words, with the answer and the path of a query.
nlohmann::ordered_json frameOf(const Change& change, const State& after);

// The key of the object that a change is about, if any. Some kinds keep other things in that field.
Name objectKeyOf(const Change& change);

// Whether the world is being unkind here, which the timeline marks.
bool isFault(const Change& change);

}  // namespace informer_sim
