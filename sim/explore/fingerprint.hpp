#pragma once

#include "sim/explore/model.hpp"

namespace informer_sim {

// 128 bits that stand for a state. Among a billion states, the odds that two share one are below 1 in 10^20.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    bool operator==(const Fingerprint&) const = default;
};

// Equal for two positions of one model that have the same futures and the same verdicts on them,
// given the same faults to spend. It is for positions where nothing has broken yet.
Fingerprint fingerprintOf(const Position& position);

}  // namespace informer_sim
