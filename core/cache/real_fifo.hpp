#pragma once

#include "core/cache/delta.hpp"
#include "core/cache/store.hpp"

namespace informer_sim {

// A queue with one delta for each entry, in arrival order. Nothing is merged or dropped, and the
// store is never consulted: a list or a resync is a single delta, worked out when it is popped.
class RealFifo {
public:
    static constexpr std::size_t maxBatch = 1000;

    void add(Delta delta, const Store& known, const Trace& trace = {});
    void replace(std::vector<Delta> listed, Version version, const Store& known, const Trace& trace = {});
    void resync(const Store& known, const Trace& trace = {});
    Popped pop(const Trace& trace = {});  // the queue must not be empty

    bool empty() const { return deltas_.empty(); }
    bool hasSynced() const { return synced_; }
    std::vector<std::vector<Delta>> entries() const;
    const Fifo<std::vector<Object>>& lists() const { return lists_; }
    // Nothing here has been cached yet, so no edit can reach it.
    void seeEdit(const Object& /*edited*/) {}

private:
    std::size_t batchSize() const;

    Fifo<Delta> deltas_;
    Fifo<std::vector<Object>> lists_;  // the items of each ReplacedAll in `deltas_`, in the same order
    bool synced_ = false;
};

}  // namespace informer_sim
