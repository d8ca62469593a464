#pragma once

#include "core/history/history.hpp"
#include "visualize/player/tracks.hpp"

namespace informer_sim {

// Asks `why` ahead of time, since an exported page has nobody to ask.
class Reasons {
public:
    // Nothing after `last` is asked about.
    Reasons(const History& history, Seq last, Tracks& tracks);

    // Writes the key's cell in each informer.
    void write(std::size_t frame, const State& state, Name key);
    const SharedRows& rows() const { return rows_; }

private:
    std::unique_ptr<History> history_;
    Tracks& tracks_;
    SharedRows rows_;
};

}  // namespace informer_sim
