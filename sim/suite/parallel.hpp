#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace informer_sim {

constexpr std::size_t maxJobs = 256;

// Calls `work(task, worker)` once for each task below `tasks`, on up to `jobs` threads numbered from 0.
// Tasks are begun in order. After an exception no more are begun, and that of the lowest task is rethrown.
void inParallel(std::size_t tasks, std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& work);

// One of several CI jobs that split a list between them.
struct Shard {
    std::uint64_t number = 1;  // from 1
    std::uint64_t count = 1;

    static Shard parse(std::string_view text);  // I/N. Throws InputError
    // Of a list of this length: how many places are this shard's, and which is the nth of them.
    std::uint64_t share(std::uint64_t length) const { return length / count + (length % count >= number ? 1 : 0); }
    std::uint64_t place(std::uint64_t nth) const { return nth * count + number - 1; }
};

}  // namespace informer_sim
