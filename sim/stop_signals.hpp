#pragma once

#include <atomic>
#include <cstdint>

namespace informer_sim {

enum class SecondSignal : std::uint8_t { AsksAgain, EndsTheProcess };

// From here on, SIGINT and SIGTERM only ask for a clean stop.
void catchStopSignals(SecondSignal second);

const std::atomic<bool>& stopSignalled();
// The number of the signal that came last.
int stopSignal();

}  // namespace informer_sim
