#include "sim/explore/limits.hpp"

#include <sys/resource.h>

namespace informer_sim {

Budget::Budget(const Limits& limits) : deadline_(Clock::now() + limits.time), mebibytes_(limits.mebibytes) {}

bool Budget::hasRoomFor(std::uint64_t bytes) const {
#ifdef __APPLE__
    constexpr std::uint64_t unit = 1;
#else
    constexpr std::uint64_t unit = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return (static_cast<std::uint64_t>(usage.ru_maxrss) * unit + bytes) >> 20U < mebibytes_;
}

Ending Budget::check() {
    const Clock::time_point now = Clock::now();
    if (now > deadline_) {
        reached_ = Ending::TimeLimit;
    } else if (now > nextWeighing_.load()) {
        nextWeighing_ = now + std::chrono::milliseconds(10);
        if (!hasRoomFor(0)) reached_ = Ending::MemoryLimit;
    }
    return reached_;
}

}  // namespace informer_sim
