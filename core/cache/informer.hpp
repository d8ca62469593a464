#pragma once

#include <variant>

#include "core/cache/delta_fifo.hpp"
#include "core/cache/indexer.hpp"
#include "core/cache/listeners.hpp"
#include "core/cache/real_fifo.hpp"
#include "core/cache/reflector.hpp"

namespace informer_sim {

struct InformerOptions {
    Profile profile{};
    Duration resync{};  // zero for none
    Transform transform{};
};

// Reflector -> queue -> indexer -> handlers' buffers. Where a real informer has threads, this one has
// a method for each move, and the caller decides the order. It has no clock and no pointer to
// anything outside, so a copy is an independent informer.
class Informer {
public:
    using Queue = std::variant<DeltaFifo, RealFifo>;

    explicit Informer(const InformerOptions& options = {}, const Trace& trace = {});

    // Both throw Refusal where the client would refuse.
    void addIndex(Name name, IndexFunc function, const Trace& trace = {});
    void addHandler(const HandlerOptions& handler, Duration now, const Trace& trace = {});

    // After either of these, `connect` makes the first list.
    Trace start(Duration now, const Trace& trace = {});
    Trace restart(Duration now, const Trace& trace = {});

    void connect(Source& source, Duration now, const Trace& trace = {});
    Trace watchEnded(WatchEnd how, const Trace& trace = {}) { return reflector_.watchEnded(how, trace); }

    // The three moves. `pop` needs a queue that is not empty, and `deliver` such a buffer.
    void receive(const WatchEvent& event, const Trace& trace = {});
    void pop(const Trace& trace = {});
    Call deliver(std::size_t listener, const Trace& trace = {}) { return listeners_.deliver(listener, trace); }

    // The resync timer. Call `tick` when the clock reaches `nextTick`.
    std::optional<Duration> nextTick() const { return nextTick_; }
    Duration timerPeriod() const { return listeners_.timerPeriod(); }
    void tick(Duration now, const Trace& trace = {});

    // Edits a cached object in place, as faulty user code would.
    void mutate(Name key, const Object& edited, const Trace& trace = {});

    bool started() const { return started_; }
    bool hasSynced() const { return synced_; }
    bool canPop() const;
    const Store& store() const { return indexer_.store(); }
    const Reflector& reflector() const { return reflector_; }
    const Queue& queue() const { return queue_; }
    const std::vector<Listener>& listeners() const { return listeners_.all(); }

private:
    void startTimer(Duration now);
    void noteSynced(const Trace& trace);
    void announce(const Delta& delta, const Indexer::Written& written, bool initial);

    Profile profile_;
    Reflector reflector_;
    Queue queue_;
    Indexer indexer_;
    Listeners listeners_;
    std::optional<Duration> nextTick_;
    bool started_ = false;
    bool synced_ = false;
};

}  // namespace informer_sim
