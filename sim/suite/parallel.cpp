#include "sim/suite/parallel.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim {

void inParallel(std::size_t tasks, std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr error;
    std::size_t failedTask = tasks;
    const auto takeTasks = [&](std::size_t worker) {
        for (std::size_t task = next++; task < tasks; task = next++) {
            try {
                work(task, worker);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                next = tasks;
                if (task < failedTask) error = std::current_exception(), failedTask = task;
            }
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t worker = 1; worker < std::min(jobs, tasks); ++worker) threads.emplace_back(takeTasks, worker);
        takeTasks(0);
    }
    if (error) std::rethrow_exception(error);
}

Shard Shard::parse(std::string_view text) {
    const auto whole = [](std::string_view digits) { return parseNumber<std::uint64_t>(digits).value_or(0); };
    const std::size_t slash = text.find('/');
    const Shard shard{whole(text.substr(0, slash)), whole(text.substr(slash + 1))};
    if (slash == std::string_view::npos || shard.number == 0 || shard.number > shard.count)
        throw InputError(fmt::format("--shard takes I/N, with I from 1 to N, not \"{}\"", text));
    return shard;
}

}  // namespace informer_sim
