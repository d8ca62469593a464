#include "sim/serve/cluster.hpp"

namespace informer_sim::serve {

void Watch::offer(const Write& write) {
    if (write.object.version() <= after) return;
    if (const std::optional<WatchEvent> event = eventFor(write, filter)) waiting.push(*event);
}

void Watch::release(std::size_t most) {
    for (; most > 0 && !waiting.empty(); --most) {
        released.push_back(waiting.pop());
        hasCarried = true;
    }
}

std::vector<std::shared_ptr<Watch>> Line::openWatches() {
    std::vector<std::shared_ptr<Watch>> open;
    for (const std::weak_ptr<Watch>& each : watches) {
        if (std::shared_ptr<Watch> watch = each.lock(); watch && !watch->ended) open.push_back(std::move(watch));
    }
    watches.assign(open.begin(), open.end());
    return open;
}

Cluster::Cluster(const Scenario& scenario, std::function<bool()> isStopping) : stopping(std::move(isStopping)) {
    for (const InformerDefinition& informer : scenario.informers)
        lines.push_back({informer.name, informer.spec.filter});
    lines.push_back({});
}

Line& Cluster::lineFor(const Filter& filter) {
    const auto rank = [&](Line& line) {
        const std::array same{line.filter.space == filter.space, line.filter.labels.text() == filter.labels.text(),
                              line.filter.fields.text() == filter.fields.text()};
        return std::tuple(std::count(same.begin(), same.end(), false), line.openWatches().size(),
                          line.outage || !line.started);
    };
    Line* best = nullptr;
    for (Line& line : lines) {
        if (line.informer.empty() || line.filter.kind != filter.kind) continue;
        if (best == nullptr || rank(line) < rank(*best)) best = &line;
    }
    return best == nullptr ? lines.back() : *best;
}

bool Cluster::allDown() const {
    return std::all_of(lines.begin(), lines.end(), [](const Line& line) { return line.outage; });
}

std::size_t Cluster::openWatchCount() {
    std::size_t count = 0;
    for (Line& line : lines) count += line.openWatches().size();
    return count;
}

void Cluster::flow() {
    for (Line& line : lines) {
        if (line.paused) continue;
        for (const std::shared_ptr<Watch>& watch : line.openWatches()) watch->release();
    }
    changed.notify_all();
}

bool Cluster::await(Lock& lock, Duration limit, const std::function<bool()>& condition) {
    // A signal handler cannot notify, so the stop is polled.
    constexpr std::chrono::milliseconds glance{50};
    const Clock::time_point deadline = Clock::now() + limit;
    while (!condition()) {
        if (stopping() || Clock::now() >= deadline) return false;
        changed.wait_until(lock, std::min(deadline, Clock::now() + glance));
    }
    return true;
}

}  // namespace informer_sim::serve
