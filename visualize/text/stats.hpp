#pragma once

#include <string>

#include "core/history/state.hpp"

namespace informer_sim {

// What each informer's cache weighs: objects, bytes, buckets, the largest buckets and the heaviest fields.
// `only` names one informer; the empty name means all. In a large cache the fields are weighed on a
// sample, whose size is stated, so that few objects' texts are read.
std::string statsText(const State& state, Name only = {});

// The same as one JSON object, from each informer's name to its figures.
std::string statsJson(const State& state, Name only = {});

// `512 B`, `4.2 kB`, `710.0 MB`.
std::string bytesText(std::uint64_t bytes);

}  // namespace informer_sim
