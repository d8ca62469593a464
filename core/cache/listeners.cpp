#include "core/cache/listeners.hpp"

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

constexpr Duration never{};
constexpr Duration shortestPeriod = std::chrono::seconds(1);

bool throwsAway(std::uint8_t ignores, const Call& call) {
    if (call.op != Op::Update) return call.tombstone && (ignores & ignore::Tombstone) != 0;
    return ((ignores & ignore::SameVersion) != 0 && call.old.version() == call.object.version()) ||
           ((ignores & ignore::SameGeneration) != 0 && call.old.generation() == call.object.generation());
}

}  // namespace

Trace Listeners::add(const HandlerOptions& options, bool started, Duration now, const Trace& trace) {
    if (findNamed(listeners_, options.name) != nullptr) {
        throw Refusal("a handler named \"" + options.name.str() + "\" already exists");
    }
    Duration wanted = options.resync.value_or(informerPeriod_);
    if (wanted != never) {
        wanted = std::max(wanted, shortestPeriod);
        if (!started) checkPeriod_ = std::min(checkPeriod_, wanted);
    }
    Duration period = checkPeriod_;
    if (profile_.honoursHandlerPeriods && period != never) period = wanted == never ? never : std::max(wanted, period);

    listeners_.push_back({.name = options.name, .options = options, .period = period, .due = now + period});
    return trace.emit({.kind = Kind::Handler,
                       .type = options.ignores,
                       .name = options.name,
                       .number = static_cast<std::uint64_t>(period.count())});
}

void Listeners::restart(Duration now, const Trace& trace) {
    checkPeriod_ = informerPeriod_;
    for (const Listener& former : std::exchange(listeners_, {})) add(former.options, false, now, trace);
}

void Listeners::tellAll(const Call& call, bool markedOnly, const Trace& trace) {
    for (std::size_t each = 0; each < listeners_.size(); ++each) {
        if (markedOnly && !listeners_[each].marked) {
            trace.emit(call.asChange(Kind::Skipped, listeners_[each].name));
        } else {
            tell(each, call, trace);
        }
    }
}

void Listeners::tell(std::size_t listener, Call call, const Trace& trace) {
    call.initial = call.initial && profile_.flagsInitialAdds;
    call.cause = trace.emit(call.asChange(Kind::Buffered, listeners_[listener].name)).cause;
    listeners_[listener].buffer.push(std::move(call));
}

Call Listeners::deliver(std::size_t listener, const Trace& trace) {
    Listener& to = listeners_[listener];
    Call call = to.buffer.pop();
    const bool ignored = throwsAway(to.options.ignores, call);
    trace.because(call.cause).emit(call.asChange(Kind::Called, to.name, flagIf(ignored, flag::Ignored)));
    return call;
}

std::optional<Trace> Listeners::markDue(Duration now, const Trace& trace) {
    const auto isDue = [&](const Listener& listener) { return listener.period != never && now >= listener.due; };
    const auto due = static_cast<std::uint64_t>(std::count_if(listeners_.begin(), listeners_.end(), isDue));
    const Trace tick = trace.emit({.kind = Kind::Resync, .number = due});
    for (Listener& listener : listeners_) {
        const bool marked = isDue(listener);
        if (marked) listener.due = now + listener.period;
        if (marked == std::exchange(listener.marked, marked)) continue;
        tick.emit({.kind = Kind::Marked, .flags = flagIf(marked, flag::On), .name = listener.name});
    }
    return due > 0 ? std::optional(tick) : std::nullopt;
}

void Listeners::seeEdit(const Object& edited) {
    for (Listener& listener : listeners_) {
        for (Call& call : listener.buffer) {
            informer_sim::seeEdit(call.object, edited);
            informer_sim::seeEdit(call.old, edited);
        }
    }
}

}  // namespace informer_sim
