// The part of the narration that depends on the state: what a change means here and now.

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "core/object/errors.hpp"
#include "visualize/text/lookup.hpp"
#include "visualize/text/narration.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

std::string remarkOnWrite(const Change& change, const State& state) {
    std::string text;
    for (const InformerState& informer : state.informers) {
        if (!informer.started || informer.spec->filter.kind != change.name) continue;
        const std::string who = state.informers.size() == 1 ? "the informer" : informer.name.str();
        if (!informer.spec->filter.matches(change.object)) {
            text += fmt::format("; it is outside {}'s filter", who);
        } else if (!informer.watching) {
            text += fmt::format("; {} has no watch to hear it", who);
        }
    }
    return text;
}

std::string remarkOnSent(const Change& change, const InformerState& informer, const State& state) {
    const Object served = state.onServer(informer.spec->filter.kind, change.key);
    const bool left = change.event() == EventType::Deleted && served && served.version() == change.number;
    return std::string(left ? ", for it has left the filter" : "") +
           (informer.pauses.watch ? "; it waits, as the watch is paused" : "");
}

std::string remarkOnQueued(const Change& change, const InformerState& informer, const Profile& profile) {
    const std::vector<Delta>* entry = informer.entryOf(change.key);
    if (!change.has(flag::Discarded)) return informer.pauses.queue ? "; it waits, as the queue is paused" : "";
    if (entry == nullptr) return ": its key is neither cached nor queued";
    if (entry->back().type == DeltaType::Deleted) return ": its key's entry already ends in a deletion";
    return profile.deletesQueuedKeys ? "" : ": its key is not cached, and this client does not look in the queue";
}

// Only a paused watch, behind the server, can have events waiting.
std::string remarkOnWatchEnd(const Change& change, const InformerState& informer, const State& state) {
    const bool behind = informer.pauses.watch && informer.lastVersion < state.serverVersion;
    std::string text = behind ? "; any event that waited in the watch goes with it" : "";
    if (change.type == code(WatchEnd::Gone)) return text;
    return fmt::format("{}; it will ask again from RV {}", text, informer.lastVersion);
}

std::string remarkOnQuery(const Change& change, const InformerState& informer, const Profile& profile) {
    try {
        const Answer answer = ask(informer.store, profile, queryOf(change));
        return fmt::format(" and gets {}; {}", answerPhrase(answer), pathPhrase(answer, informer.store));
    } catch (const Refusal& refusal) {
        throw InputError(fmt::format("change {} (query) cannot be answered: {}", change.seq, refusal.what()));
    }
}

std::string remarkOn(const Change& change, const InformerState& informer, const State& state) {
    switch (change.kind) {
        case Kind::Query: return remarkOnQuery(change, informer, state.profile);
        case Kind::Sent: return remarkOnSent(change, informer, state);
        case Kind::Queued: return remarkOnQueued(change, informer, state.profile);
        case Kind::Started: return informer.outage ? ", but cannot list while the server is out of reach" : "";
        case Kind::List:
            return change.number < state.serverVersion
                       ? fmt::format(", from a lagging server: the newest RV is {}", state.serverVersion)
                       : "";
        case Kind::WatchOpened:
            return change.number < state.compacted
                       ? fmt::format(", but the server's history now starts at RV {}", state.compacted)
                       : "";
        case Kind::WatchEnded: return remarkOnWatchEnd(change, informer, state);
        case Kind::Index: {
            const Bucket* bucket = informer.store.bucket(change.name, change.value);
            return bucket != nullptr && bucket->empty() ? ", and keeps the empty bucket" : "";
        }
        case Kind::Buffered:
            return informer.pauses.holds(Stage::Handlers, change.name) ? "; it waits, as the handler is paused" : "";
        default: return {};
    }
}

}  // namespace

std::string narrate(const Change& change, const State& after) {
    const std::string text = narrate(change, after.profile);
    if (change.kind == Kind::Write) return text + remarkOnWrite(change, after);
    const InformerState* informer = findNamed(after.informers, change.informer);
    return informer == nullptr ? text : text + remarkOn(change, *informer, after);
}

}  // namespace informer_sim
