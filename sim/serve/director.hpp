#pragma once

#include "sim/serve/cluster.hpp"
#include "sim/serve/script.hpp"

namespace informer_sim::serve {

struct Pacing {
    std::uint64_t clients = 1;  // watches to wait for, for each informer
    Duration timeout{};         // of that wait; zero does not wait
    Duration pace{};            // after each step, while a client watches
    Duration longestWait{};     // of a `wait` step
};

// Plays the script in real time, until it ends or the server stops, and logs it to standard error.
// Returns false if it had to go on without a client that it waited for.
bool direct(const Script& script, Cluster& cluster, const Pacing& pacing,
            const std::function<void(bool)>& refuseConnections);

}  // namespace informer_sim::serve
