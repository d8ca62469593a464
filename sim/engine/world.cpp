#include "sim/engine/world.hpp"

namespace informer_sim {
namespace {

// The scripted server as one informer's reflector sees it, for the length of one `connect`.
class ScriptedSource : public Source {
public:
    ScriptedSource(const Server& server, Participant& who) : server_(server), who_(who) {}

    std::optional<ObjectList> list(bool anyVersion) override {
        if (who_.link.outage) return std::nullopt;
        const std::uint64_t lag = std::exchange(who_.link.staleBy, 0);
        const Version writes = server_.version() - Server::firstVersion;
        return server_.list(*who_.filter, server_.version() - (anyVersion ? std::min(lag, writes) : 0));
    }

    Watch watch(Version version, bool bookmarks) override {
        if (who_.link.outage) return Watch::Refused;
        from_ = version;
        who_.link.bookmarks = bookmarks;
        return version < server_.compactedAt() ? Watch::Gone : Watch::Open;
    }

    void watching(const Trace& trace) override {
        for (const Write& write : server_.writesAfter(from_)) {
            if (const auto event = eventFor(write, *who_.filter)) World::send(who_, *event, trace.because(write.seq));
        }
    }

private:
    const Server& server_;
    Participant& who_;
    Version from_ = 0;
};

}  // namespace

World::World(const Scenario& scenario, const Profile& profile, std::span<const JsonPath> paths, Audit& audit) {
    for (const InformerDefinition& definition : scenario.informers) {
        const Trace trace = audit.trace().about(definition.name).emit(definition.spec.asChange());
        Informer informer({profile, definition.spec.resync, definition.spec.transform(paths)}, trace);
        for (const auto& [name, path] : definition.indexes) informer.addIndex(name, path, trace);
        for (const HandlerOptions& handler : definition.handlers) informer.addHandler(handler, now, trace);
        participants.push_back({definition.name, &definition.spec.filter, std::move(informer)});
    }
    audit.commit();
}

void World::commit(const Write& write, const Trace& trace) {
    const Write& stored = server.commit(write, trace.about({}));
    for (Participant& who : participants) {
        if (!who.watching()) continue;
        if (const auto event = eventFor(stored, *who.filter)) send(who, *event, trace.because(stored.seq));
    }
}

void World::send(Participant& who, WatchEvent event, const Trace& trace) {
    event.cause = trace.about(who.name).emit(event.asChange(Kind::Sent)).cause;
    who.link.waiting.push(std::move(event));
}

void World::connect(Participant& who, const Trace& trace) {
    ScriptedSource source(server, who);
    if (who.informer.started()) who.informer.connect(source, now, trace.about(who.name));
}

void World::endWatch(Participant& who, WatchEnd how, const Trace& trace) {
    who.link.waiting.clear();
    connect(who, who.informer.watchEnded(how, trace.about(who.name)));
}

bool World::move(Participant& who, Stage stage, Audit& audit, const std::function<bool(Name)>& chosen) {
    const Trace trace = audit.trace().about(who.name);
    bool moved = false;
    if (stage == Stage::Watch) {
        moved = !who.link.waiting.empty();
        if (moved) who.informer.receive(who.link.waiting.pop(), trace);
    } else if (stage == Stage::Queue) {
        moved = who.informer.canPop();
        if (moved) who.informer.pop(trace);
    } else {
        const std::vector<Listener>& listeners = who.informer.listeners();
        for (std::size_t each = 0; each < listeners.size(); ++each) {
            if (listeners[each].buffer.empty() || (chosen && !chosen(listeners[each].name))) continue;
            who.informer.deliver(each, trace);
            moved = true;
        }
    }
    audit.commit();
    return moved;
}

void World::settle(Audit& audit) {
    audit.commit();
    for (Participant& who : participants) {
        const std::function<bool(Name)> free = [&](Name handler) {
            return !who.pauses.holds(Stage::Handlers, handler);
        };
        while (move(who, Stage::Handlers, audit, free) || (!who.pauses.queue && move(who, Stage::Queue, audit)) ||
               (!who.pauses.watch && move(who, Stage::Watch, audit))) {
        }
    }
}

Participant* World::nextToTick() {
    Participant* earliest = nullptr;
    for (Participant& who : participants) {
        const std::optional<Duration> tick = who.informer.nextTick();
        if (tick && (earliest == nullptr || tick < earliest->informer.nextTick())) earliest = &who;
    }
    return earliest;
}

void World::setClock(Duration time, const Trace& trace) {
    if (time == std::exchange(now, time)) return;
    trace.about({}).emit({.kind = Kind::Clock, .number = static_cast<std::uint64_t>(time.count())});
}

}  // namespace informer_sim
