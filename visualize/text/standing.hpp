#pragma once

#include <string>
#include <vector>

#include "core/history/state.hpp"

namespace informer_sim {

// How one key's cached object compares with the server's.
struct Standing {
    Standing(const State& state, const InformerState& informer, Name key);

    Object cached;
    Object served;             // null too if it is outside the informer's filter
    bool filteredOut = false;  // the server has it, but not for this informer
    bool serverIsKnown = false;

    bool agrees() const;
    // Empty if they agree. Otherwise as in "stale: the server has it at RV 102".
    std::string remark() const;
};

// A bucket that holds a key, or should.
struct Filing {
    Name index;
    Name value;
    bool filed;  // the key is in the bucket
    bool given;  // the cached object gives the value
};
std::vector<Filing> filingsOf(const Store& store, Name key);

}  // namespace informer_sim
