#include "core/cache/real_fifo.hpp"

namespace informer_sim {

void RealFifo::add(Delta delta, const Store& /*known*/, const Trace& trace) {
    delta.cause = trace.emit(delta.asChange()).cause;
    deltas_.push(std::move(delta));
}

void RealFifo::replace(std::vector<Delta> listed, Version version, const Store& known, const Trace& trace) {
    std::vector<Object> objects;
    objects.reserve(listed.size());
    for (Delta& delta : listed) objects.push_back(std::move(delta.object));
    lists_.push(std::move(objects));
    add({.type = DeltaType::ReplacedAll, .version = version}, known, trace);
}

void RealFifo::resync(const Store& known, const Trace& trace) { add({.type = DeltaType::SyncAll}, known, trace); }

// A batch is the longest run from the front in which no key repeats. Whole-store deltas pop alone.
std::size_t RealFifo::batchSize() const {
    if (deltas_.size() == 1) return 1;
    NameSet keys;
    for (const Delta& delta : deltas_) {
        if (delta.key.empty() || keys.size() == maxBatch || !keys.insert(delta.key).second) break;
    }
    return std::max<std::size_t>(keys.size(), 1);
}

Popped RealFifo::pop(const Trace& trace) {
    const std::size_t size = batchSize();
    const Delta& front = deltas_.front();
    trace.because(front.cause).emit({.kind = Kind::Popped, .type = code(front.type), .key = front.key, .number = size});
    Popped popped;
    while (popped.deltas.size() < size) popped.deltas.push_back(deltas_.pop());
    if (popped.deltas.front().type == DeltaType::ReplacedAll) {
        popped.listed = lists_.pop();
        popped.initial = !std::exchange(synced_, true);
    }
    return popped;
}

std::vector<std::vector<Delta>> RealFifo::entries() const {
    std::vector<std::vector<Delta>> all;
    for (const Delta& delta : deltas_) all.push_back({delta});
    return all;
}

}  // namespace informer_sim
