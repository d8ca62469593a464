#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/history/state.hpp"

namespace informer_sim {

// One change in words, with the answer and the path of a query.
nlohmann::ordered_json frameOf(const Change& change, const State& after);

// Whether the world is being unkind here, which the timeline marks.
bool isFault(const Change& change);

}  // namespace informer_sim
