#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>
#include "core/history/state.hpp"

namespace informer_sim {

// What each informer's cache weighs: objects, bytes, buckets, the largest buckets and the heaviest fields.
// `only` names one informer; the empty name means all. In a large cache the fields are weighed on a
// sample, whose size is stated, so that few objects' texts are read.
std::string statsText(const State& state, Name only = {});

// The same as one JSON object, from each informer's name to its figures.
nlohmann::ordered_json statsJson(const State& state, Name only = {});

}  // namespace informer_sim
