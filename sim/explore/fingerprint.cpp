// What is left out, so that more states merge:
// - The server, which follows from the number of kept steps that are done.
// - Positions, causes, counters and the time of day. Only the time until each timer matters.
// - The reflector's last version, since every fault that ends a watch also lists.
// - The keys that the checks mean to look at again: all the others were found right.

#include "sim/explore/fingerprint.hpp"

namespace informer_sim {
namespace {

class Digest {
public:
    const Fingerprint& value() const { return value_; }

    template <typename... Words>
    void add(Words... words) {
        (addWord(static_cast<std::uint64_t>(words)), ...);
    }

    template <typename Range, typename AddOne>
    void addInOrder(const Range& range, const AddOne& addOne) {
        add(range.size());
        for (const auto& element : range) addOne(*this, element);
    }

    // A hash table's order depends on its past, and a sum does not depend on order.
    template <typename Range, typename AddOne>
    void addInAnyOrder(const Range& range, const AddOne& addOne) {
        Fingerprint sum;
        for (const auto& element : range) {
            Digest one;
            addOne(one, element);
            sum = {sum.low + one.value_.low, sum.high + one.value_.high};
        }
        add(sum.low, sum.high);
    }

private:
    void addWord(std::uint64_t word) { value_ = {mixHash(value_.high, word), mixHash(word, value_.low) ^ value_.high}; }

    Fingerprint value_{1, 2};
};

// No two writes share a version, and no schedule edits an object, so the version names the object.
Version identityOf(const Object& object) { return object ? object.version() : 0; }

void digestName(Digest& digest, Name name) { digest.add(name.hash()); }
void digestObject(Digest& digest, const Object& object) { digest.add(identityOf(object)); }

void digestDelta(Digest& digest, const Delta& delta) {
    digest.add(delta.type, delta.tombstone, identityOf(delta.object));
}

void digestCall(Digest& digest, const Call& call) {
    digest.add(call.op, call.initial, call.tombstone, identityOf(call.object), identityOf(call.old));
}

void digestQueue(Digest& digest, const Informer::Queue& live, const InformerState& folded) {
    digest.addInOrder(folded.queue, [](Digest& d, const auto& entry) { d.addInOrder(entry, digestDelta); });
    if (const auto* byKey = std::get_if<DeltaFifo>(&live)) return digest.add(byKey->initialPopsLeft());
    digest.addInOrder(std::get<RealFifo>(live).lists(),
                      [](Digest& d, const auto& list) { d.addInOrder(list, digestObject); });
}

void digestStore(Digest& digest, const Store& store) {
    digest.addInAnyOrder(store.items, [](Digest& d, const auto& item) { digestObject(d, item.second); });
    for (const auto& [name, index] : store.indices) {
        digest.addInAnyOrder(index, [](Digest& d, const auto& bucket) {
            digestName(d, bucket.first);
            d.addInAnyOrder(bucket.second, digestName);
        });
    }
}

void digestListeners(Digest& digest, const Informer& informer, Duration now) {
    digest.add(informer.timerPeriod().count(), (informer.nextTick().value_or(now) - now).count());
    digest.addInOrder(informer.listeners(), [&](Digest& d, const Listener& listener) {
        d.add(listener.marked, listener.period.count(), std::max(listener.due - now, Duration()).count());
        d.addInOrder(listener.buffer, digestCall);
    });
}

void digestMemory(Digest& digest, const Audit::Checks& memory) {
    digest.addInAnyOrder(memory.store.highest, [](Digest& d, const auto& top) { d.add(top.second); });
    digest.addInAnyOrder(memory.store.awaited, digestName);
    digest.addInOrder(memory.handlers.handlers, [](Digest& all, const HandlerChecks::Memory& handler) {
        all.addInAnyOrder(handler.keys, [](Digest& d, const auto& known) {
            d.add(known.second.told.value_or(0), known.second.kept.value_or(0));
        });
    });
}

}  // namespace

Fingerprint fingerprintOf(const Position& position) {
    const Participant& who = position.who();
    Digest digest;
    digest.add(position.informer, position.stepsDone, who.pauses.watch, who.pauses.queue, who.informer.started(),
               who.informer.hasSynced());
    digest.addInOrder(who.link.waiting, [](Digest& d, const WatchEvent& event) { d.add(event.version); });
    digestQueue(digest, who.informer.queue(), position.audit.state().informers[position.informer]);
    digestStore(digest, who.informer.store());
    digestListeners(digest, who.informer, position.world.now);
    digestMemory(digest, position.audit.memory()[position.informer]);
    return digest.value();
}

}  // namespace informer_sim
