#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "sim/capture/feed.hpp"

namespace informer_sim {

// Tells standard error how far a long import has come: in one line that is redrawn on a terminal, and
// otherwise in lines that come further and further apart. A short import shows none.
class Progress {
public:
    Progress(const std::vector<std::string>& operands, bool shown);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    // `quiet` says that no more may come for a long time, so a terminal must have the latest figures.
    void update(std::uint64_t bytes, const Feed::Counts& counts, bool quiet);
    // Makes way for other text.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    bool shown_;
    bool terminal_;
    bool drawn_ = false;
    std::uint64_t total_ = 0;  // bytes; 0 if a pipe is among the inputs
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_ = start_ + std::chrono::seconds(1);
};

}  // namespace informer_sim
