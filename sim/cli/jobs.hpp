#pragma once

#include <algorithm>
#include <thread>

#include "core/object/errors.hpp"
#include "sim/cli/command.hpp"
#include "sim/suite/parallel.hpp"

// The options that split work over cores and over machines.
namespace informer_sim {

namespace option {
inline Option jobs() { return {"jobs", "N", "how many threads to use (default: one for each core)"}; }
inline Option shard() { return {"shard", "I/N", "do only part I of N, counting from 1"}; }
}  // namespace option

inline std::size_t jobsOf(const Arguments& arguments) {
    const std::uint64_t jobs =
        arguments.number("jobs", std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, maxJobs));
    if (jobs == 0 || jobs > maxJobs) throw InputError("--jobs must be from 1 to " + std::to_string(maxJobs));
    return jobs;
}

inline Shard shardOf(const Arguments& arguments) { return Shard::parse(arguments.text("shard", "1/1")); }

}  // namespace informer_sim
