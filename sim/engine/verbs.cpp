#include "sim/engine/verbs.hpp"

#include <fmt/format.h>

#include "sim/scenario/duration.hpp"

namespace informer_sim {
namespace {

// Each returns why it had nothing to act on, or nothing.
using Idle = std::string_view;

Idle bookmark(const Step& /*step*/, Participant& who, const Target& on) {
    if (!who.watching()) return "no watch is open";
    if (!who.link.bookmarks) return "this client does not ask for bookmarks";
    World::send(who, {.type = EventType::Bookmark, .version = on.world.server.version()}, on.trace);
    return {};
}

Idle disconnect(const Step& /*step*/, Participant& who, const Target& on) {
    if (std::exchange(who.link.outage, true)) return "the connection is already down";
    const Trace outage = on.trace.emit({.kind = Kind::Outage, .flags = flag::On});
    if (who.watching()) on.world.endWatch(who, WatchEnd::Disconnected, outage);
    return {};
}

Idle reconnect(const Step& /*step*/, Participant& who, const Target& on) {
    if (!std::exchange(who.link.outage, false)) return "the connection is not down";
    on.world.connect(who, on.trace.emit({.kind = Kind::Outage}));
    return {};
}

Idle relist(const Step& /*step*/, Participant& who, const Target& on) {
    if (!who.watching()) return "no watch is open";
    on.world.endWatch(who, WatchEnd::Gone, on.trace);
    return {};
}

Idle drop(const Step& /*step*/, Participant& who, const Target& on) {
    if (who.link.waiting.empty()) return "no event is waiting in the watch";
    on.trace.emit(who.link.waiting.pop().asChange(Kind::Lost));
    return {};
}

Idle start(const Step& /*step*/, Participant& who, const Target& on) {
    if (who.informer.started()) return "the informer has already started";
    on.world.connect(who, who.informer.start(on.world.now, on.trace));
    return {};
}

Idle restart(const Step& step, Participant& who, const Target& on) {
    if (!who.informer.started()) return "the informer has not started";
    who.link.waiting.clear();
    who.link.staleBy = step.count;
    on.world.connect(who, who.informer.restart(on.world.now, on.trace));
    return {};
}

Idle pauseOrResume(const Step& step, Participant& who, const Target& on) {
    const bool pausing = step.verb == Verb::Pause;
    const bool mixed = step.stage == Stage::Handlers && step.name.empty() && !who.pauses.exceptions.empty();
    if (!mixed && who.pauses.holds(step.stage, step.name) == pausing)
        return pausing ? "it is already paused" : "it is not paused";
    who.pauses.set(step.stage, step.name, pausing);
    on.trace.emit(
        {.kind = Kind::Paused, .type = code(step.stage), .flags = flagIf(pausing, flag::On), .name = step.name});
    return {};
}

Idle stepStage(const Step& step, Participant& who, const Target& on) {
    on.audit.commit();
    const auto chosen = [&](Name handler) { return step.name.empty() || handler == step.name; };
    for (std::uint64_t done = 0; done < step.count; ++done) {
        if (!World::move(who, step.stage, on.audit, chosen)) return "that stage has no work";
        on.world.settle(on.audit);
    }
    return {};
}

Idle addIndex(const Step& step, Participant& who, const Target& on) {
    who.informer.addIndex(step.name, step.path.value(), on.trace);
    return {};
}

Idle addHandler(const Step& step, Participant& who, const Target& on) {
    who.informer.addHandler(step.handler, on.world.now, on.trace);
    return {};
}

Idle mutate(const Step& step, Participant& who, const Target& on) {
    const Object cached = who.informer.store().getByKey(step.key);
    if (!cached) throw Refusal(step.key.str() + " is not in the cache");
    who.informer.mutate(step.key, patched(cached, step.fields, on.paths), on.trace);
    return {};
}

void onInformers(Idle (*verb)(const Step&, Participant&, const Target&), const Step& step, const Target& on) {
    const bool namesHandler = step.stage == Stage::Handlers && !step.name.empty();
    std::vector<std::string> otherHandlers;
    bool reached = false;
    for (Participant& who : on.world.participants) {
        if (!step.informer.empty() && who.name != step.informer) continue;
        if (namesHandler && findNamed(who.informer.listeners(), step.name) == nullptr) {
            for (const Listener& listener : who.informer.listeners()) otherHandlers.push_back(listener.name.str());
            continue;
        }
        reached = true;
        const Trace trace = on.trace.about(who.name);
        const Idle idle = verb(step, who, {on.world, on.audit, trace, on.paths});
        if (!idle.empty()) trace.emit({.kind = Kind::Idle, .value = idle});
    }
    if (!reached) throw InputError(unknownWord("handler", step.name.str(), otherHandlers));
}

void write(const Step& step, const Target& on) {
    if (const std::optional<Write> planned = plan(on.world.server, requestOf(step), on.world.now, on.paths)) {
        on.world.commit(*planned, on.trace);
    } else {
        on.trace.emit({.kind = Kind::Idle, .value = "nothing changes, so the server writes nothing"});
    }
}

void wait(const Step& step, const Target& on) {
    World& world = on.world;
    if (step.duration > longestDuration - world.now) throw InputError("the clock would pass the limit of 100 years");
    for (const Participant& who : world.participants) {
        const Duration period = who.informer.timerPeriod();
        if (who.informer.nextTick() && static_cast<std::uint64_t>(step.duration / period) > maxTicksPerWait) {
            throw InputError(fmt::format("this wait holds {} resync ticks, past the limit of {}",
                                         step.duration / period, maxTicksPerWait));
        }
    }
    const Duration end = world.now + step.duration;
    for (Participant* who = world.nextToTick(); who != nullptr && who->informer.nextTick() <= end;
         who = world.nextToTick()) {
        world.setClock(who->informer.nextTick().value_or(end), on.trace);
        who->informer.tick(world.now, on.trace.about(who->name));
        world.settle(on.audit);
    }
    world.setClock(end, on.trace);
}

}  // namespace

WriteRequest requestOf(const Step& step) {
    WriteRequest request{WriteRequest::Verb::Create, step.kind, step.key, step.fields};
    if (step.verb == Verb::Update) request.verb = WriteRequest::Verb::Update;
    if (step.verb == Verb::Delete) request.verb = WriteRequest::Verb::Delete;
    return request;
}

void act(const Step& step, const Target& on) {
    switch (step.verb) {
        case Verb::Create:
        case Verb::Update:
        case Verb::Delete: return write(step, on);
        case Verb::Compact: return on.world.server.compact(on.trace);
        case Verb::Wait: return wait(step, on);
        case Verb::Bookmark: return onInformers(bookmark, step, on);
        case Verb::Disconnect: return onInformers(disconnect, step, on);
        case Verb::Reconnect: return onInformers(reconnect, step, on);
        case Verb::Relist: return onInformers(relist, step, on);
        case Verb::Drop: return onInformers(drop, step, on);
        case Verb::Start: return onInformers(start, step, on);
        case Verb::Restart: return onInformers(restart, step, on);
        case Verb::Pause:
        case Verb::Resume: return onInformers(pauseOrResume, step, on);
        case Verb::Step: return onInformers(stepStage, step, on);
        case Verb::AddIndex: return onInformers(addIndex, step, on);
        case Verb::AddHandler: return onInformers(addHandler, step, on);
        case Verb::Mutate: return onInformers(mutate, step, on);
        case Verb::Repeat:
        case Verb::Query:
        case Verb::Expect:
        case Verb::Say: return;
    }
}

}  // namespace informer_sim
