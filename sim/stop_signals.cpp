#include "sim/stop_signals.hpp"

#include <csignal>

namespace informer_sim {
namespace {

std::atomic<bool> stopSignalCame = false;
std::atomic<int> lastStopSignal = 0;

}  // namespace

void catchStopSignals(SecondSignal second) {
    struct sigaction action{};
    action.sa_handler = [](int number) {
        lastStopSignal = number;
        stopSignalCame = true;
    };
    action.sa_flags = static_cast<int>(second == SecondSignal::AsksAgain ? SA_RESTART : SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

const std::atomic<bool>& stopSignalled() { return stopSignalCame; }

int stopSignal() { return lastStopSignal; }

}  // namespace informer_sim
