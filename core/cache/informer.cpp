#include "core/cache/informer.hpp"

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

Informer::Queue emptyQueue(const Profile& profile) {
    if (profile.queuesByKey) return DeltaFifo(profile);
    return RealFifo();
}

}  // namespace

Informer::Informer(const InformerOptions& options, const Trace& trace)
    : profile_(options.profile),
      reflector_(profile_, options.transform),
      queue_(emptyQueue(profile_)),
      indexer_(profile_),
      listeners_(profile_, options.resync) {
    indexer_.addIndex(namespaceIndex, IndexFunc::byNamespace(profile_.filesClusterScopeUnderNull), trace,
                      flag::Builtin);
}

void Informer::addIndex(Name name, IndexFunc function, const Trace& trace) {
    if (started_ && !profile_.allowsLateIndexes)
        throw Refusal("this client adds no index once the informer has started");
    indexer_.addIndex(name, std::move(function), trace);
}

void Informer::addHandler(const HandlerOptions& handler, Duration now, const Trace& trace) {
    const Trace added = listeners_.add(handler, started_, now, trace);
    // A late handler is told of all that is cached, as if it had just been listed.
    for (const Object& object : store().list()) {
        listeners_.tell(listeners().size() - 1, {.key = object.key(), .object = object, .initial = true}, added);
    }
}

Trace Informer::start(Duration now, const Trace& trace) {
    started_ = true;
    if (!profile_.listRestartsResyncTimer) startTimer(now);
    return trace.emit({.kind = Kind::Started});
}

Trace Informer::restart(Duration now, const Trace& trace) {
    const Trace restarted = trace.emit({.kind = Kind::Restarted});
    reflector_.restart();
    queue_ = emptyQueue(profile_);
    indexer_.clear(restarted);
    listeners_.restart(now, restarted);
    nextTick_.reset();
    synced_ = false;
    return start(now, restarted);
}

void Informer::connect(Source& source, Duration now, const Trace& trace) {
    const auto onList = [&](std::vector<Delta> listed, Version version, const Trace& list) {
        std::visit([&](auto& queue) { queue.replace(std::move(listed), version, store(), list); }, queue_);
        if (profile_.listRestartsResyncTimer) startTimer(now);
        noteSynced(list);
    };
    reflector_.connect(source, onList, trace);
}

void Informer::receive(const WatchEvent& event, const Trace& trace) {
    Delta delta = reflector_.receive(event, trace);
    const Trace received = trace.because(delta.cause);
    std::visit([&](auto& queue) { queue.add(std::move(delta), store(), received); }, queue_);
}

bool Informer::canPop() const {
    return std::visit([](const auto& queue) { return !queue.empty(); }, queue_);
}

// The store is always written before any handler is told.
void Informer::pop(const Trace& trace) {
    const Popped popped = std::visit([&](auto& queue) { return queue.pop(trace); }, queue_);
    const Trace first = trace.because(popped.deltas.front().cause);
    const auto write = [&](const Delta& delta) {
        const Trace cause = trace.because(delta.cause);
        if (delta.type == DeltaType::Deleted) return indexer_.remove(delta.key, delta.object, cause);
        return indexer_.put(delta.object, cause);
    };

    const DeltaType type = popped.deltas.front().type;
    if (type == DeltaType::ReplacedAll) {
        indexer_.replace(popped.listed, first, [&](Name key, const Object& object, const Indexer::Written& written) {
            announce(
                object ? Delta{DeltaType::Replaced, key, object} : Delta{DeltaType::Deleted, key, written.old, true},
                written, popped.initial);
        });
    } else if (type == DeltaType::SyncAll) {
        for (const Object& object : store().list())
            announce({DeltaType::Sync, object.key(), object}, {object, first}, false);
    } else if (type == DeltaType::Bookmark) {
        // It only moves the version that the store reports.
    } else if (profile_.queuesByKey || popped.deltas.size() == 1) {
        for (const Delta& delta : popped.deltas) announce(delta, write(delta), popped.initial);
    } else {
        // A batch goes into the store under one lock.
        std::vector<Indexer::Written> writes;
        writes.reserve(popped.deltas.size());
        for (const Delta& delta : popped.deltas) writes.push_back(write(delta));
        for (std::size_t each = 0; each < writes.size(); ++each) announce(popped.deltas[each], writes[each], false);
    }
    noteSynced(first);
}

// Whether a write is an add or an update depends on the store alone: not on the delta's type, nor on the uid.
void Informer::announce(const Delta& delta, const Indexer::Written& written, bool initial) {
    if (delta.type == DeltaType::Deleted) {
        const Call call{.op = Op::Delete, .key = delta.key, .object = delta.object, .tombstone = delta.tombstone};
        listeners_.tellAll(call, false, written.trace);
        return;
    }
    const Object& old = written.old;
    const bool unchanged = old && old.version() == delta.object.version();
    const bool markedOnly = profile_.syncDeltasNeedMark ? delta.type == DeltaType::Sync : unchanged;
    const Call call{old ? Op::Update : Op::Add, delta.object.key(), delta.object, old, initial && !old};
    listeners_.tellAll(call, markedOnly, written.trace);
}

void Informer::noteSynced(const Trace& trace) {
    if (synced_ || !std::visit([](const auto& queue) { return queue.hasSynced(); }, queue_)) return;
    synced_ = true;
    trace.emit({.kind = Kind::Synced});
}

void Informer::startTimer(Duration now) {
    if (listeners_.timerPeriod() > Duration::zero()) nextTick_ = now + listeners_.timerPeriod();
}

void Informer::tick(Duration now, const Trace& trace) {
    startTimer(now);
    if (const std::optional<Trace> resync = listeners_.markDue(now, trace)) {
        std::visit([&](auto& queue) { queue.resync(store(), *resync); }, queue_);
    }
}

void Informer::mutate(Name key, const Object& edited, const Trace& trace) {
    const Object same = edited.asInstance(store().items.at(key).instance());
    indexer_.editInPlace(key, same, trace);
    std::visit([&](auto& queue) { queue.seeEdit(same); }, queue_);
    listeners_.seeEdit(same);
}

}  // namespace informer_sim
