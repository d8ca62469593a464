#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// Why a search or a sweep ended. Only `Exhausted` shows that there is nothing to find.
enum class Ending : std::uint8_t {
    Running,
    Violation,
    Exhausted,
    RunsDone,
    TimeLimit,
    MemoryLimit,
    StateLimit,
    DepthLimit
};

struct Exploration {
    Ending ending = Ending::Running;
    std::uint64_t states = 0;  // distinct ones. A sweep does not count them
    std::uint64_t runs = 0;    // of a sweep
    std::uint64_t moves = 0;
    // A search has checked every schedule of up to this many moves. For a sweep, the longest run.
    std::uint64_t depth = 0;
    std::vector<Step> script{};  // that ends in the violation
};

struct Limits {
    static constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();

    std::size_t jobs = 1;
    Duration time = std::chrono::minutes(1);
    std::uint64_t mebibytes = 2048;
    std::uint64_t states = none;
    std::uint64_t depth = none;
    std::function<void(const Exploration&)> progress{};  // called often, on the calling thread
};

// Watches the time and the memory from its construction on. Any thread may ask.
class Budget {
public:
    explicit Budget(const Limits& limits);

    // The limit that was reached, or `Running`. Once it is reached it stays.
    Ending check();
    Ending reached() const { return reached_; }
    // For a table that is about to grow: it is too late to ask afterwards.
    bool hasRoomFor(std::uint64_t bytes) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline_;
    std::uint64_t mebibytes_;
    std::atomic<Clock::time_point> nextWeighing_{};
    std::atomic<Ending> reached_ = Ending::Running;
};

}  // namespace informer_sim
