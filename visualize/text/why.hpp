#pragma once

#include <string>
#include <vector>

#include "core/history/history.hpp"

namespace informer_sim {

struct Reason {
    Seq seq = 0;
    std::uint64_t step = 0;
    std::string text;         // a whole sentence, raw: escape it for its medium
    bool conclusion = false;  // not a change, but how things stand at the position asked about
};

// The chain of causes behind how a key stands in this state, oldest first, and then the conclusions. The key
// may be cached, absent, stale or a ghost. The empty informer name means the only one.
std::vector<Reason> why(const History& history, Name informer, Name key, const State& state);

// Ready to print: the conclusions, then the chain.
std::string reasonsText(const std::vector<Reason>& reasons);
std::string reasonsJson(const std::vector<Reason>& reasons, Name informer, Name key, Seq at);

}  // namespace informer_sim
