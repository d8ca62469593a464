#pragma once

#include <string>
#include <vector>

#include "core/history/state.hpp"

namespace informer_sim {

// The work inside a store write that leaves no Change: each index function runs on the old object and on the new.
class IndexSteps {
public:
    // Call with each store write.
    void begin(const Change& write, const State& after);
    // What the indexer did before this next change, and has not been told yet.
    std::vector<std::string> upTo(const Change& next);

private:
    struct Evaluation {
        Name index;
        std::string result;
        std::string ifNothingMoves;
    };
    Fifo<Evaluation> untold_;
};

}  // namespace informer_sim
