#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "sim/scenario/scenario.hpp"
#include "sim/serve/wire.hpp"
#include "sim/server/server.hpp"

namespace informer_sim::serve {

using Clock = std::chrono::steady_clock;
using Lock = std::unique_lock<std::mutex>;

// One client's watch. Its HTTP stream owns it, so it goes when the client does.
struct Watch {
    Filter filter;
    Version after = 0;  // writes up to this one are not its business
    bool bookmarks = false;

    Fifo<WatchEvent> waiting{};                    // held back by `pause: watch`
    std::vector<WatchEvent> released{};            // for the stream to take
    std::optional<Clock::time_point> liveSince{};  // when the client got its headers
    bool hasCarried = false;                       // any event since its list
    bool ended = false;
    std::optional<Status> error{};  // that it ends with

    void offer(const Write& write);
    void release(std::size_t most = SIZE_MAX);
};

// What the script has done to one of the scenario's informers, and the real watches that stand for it.
struct Line {
    Name informer;  // empty on the last line, which takes the kinds that have no informer
    Filter filter{};
    bool started = false;
    bool outage = false;
    bool paused = false;
    std::vector<std::weak_ptr<Watch>> watches{};

    std::vector<std::shared_ptr<Watch>> openWatches();
};

// All that the script's thread and the requests' threads share, under one mutex. The script holds
// it except while it waits, so clients see the server only at the same few points on every run.
struct Cluster {
    Cluster(const Scenario& scenario, std::function<bool()> isStopping);

    // The line of the informer that would send this request: of its kind, with the most filters in
    // common, and among equals the one that most needs a client.
    Line& lineFor(const Filter& filter);
    bool allDown() const;
    std::size_t openWatchCount();

    // Sends on what the lines that are not paused have waiting, and wakes every thread.
    void flow();
    // Lets go of the mutex until the condition holds. False if the time runs out or the server stops first.
    bool await(Lock& lock, Duration limit, const std::function<bool()>& condition);

    std::mutex mutex;
    std::condition_variable changed;
    std::function<bool()> stopping;
    Server server;
    std::vector<Line> lines;
    std::size_t step = 0;  // the one being played, from 1
    bool done = false;
};

}  // namespace informer_sim::serve
