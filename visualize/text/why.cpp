#include "visualize/text/why.hpp"

#include <fmt/format.h>

#include "visualize/text/key_record.hpp"
#include "visualize/text/narration.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

std::string causeSentence(const Change& change, const KeyRecord& record) {
    const Profile& profile = record.state.profile;
    if (change.kind == Kind::Step) {
        return (record.history.info().imported ? "The capture has the " : "The script says: ") +
               narrate(change, profile);
    }
    // Only the state at that time tells why a delta was dropped.
    const std::string deed =
        change.has(flag::Discarded) ? narrate(change, record.history.stateAt(change.seq)) : narrate(change, profile);
    const std::string_view actor = actorOf(change);
    if (actor == "index") return "Index " + deed;
    if (actor == "handler") return "Handler " + deed;
    return actor == "user code" ? "User code " + deed : fmt::format("The {} {}", actor, deed);
}

// People often leave out the namespace, or mistype.
std::string unknownKeySentence(const KeyRecord& record) {
    const std::string& key = record.key.str();
    std::vector<std::string> alike;
    for (const auto& [cached, object] : record.informer.store.items) {
        if (cached.str().find(key) != std::string::npos) alike.push_back(cached.str());
    }
    std::sort(alike.begin(), alike.end());
    return fmt::format("{} is not cached, and up to here no {} has had that key{}", key,
                       record.informer.spec->filter.kind.str(),
                       alike.empty() ? "" : "; the cache does have " + someOf(alike));
}

std::string standingSentence(const KeyRecord& record) {
    if (record.changes.empty()) return unknownKeySentence(record);
    const Standing& standing = record.standing;
    const std::string& key = record.key.str();
    if (!standing.cached) {
        if (standing.served)
            return fmt::format("{} is not cached, though the server has it at RV {}", key, standing.served.version());
        if (standing.filteredOut) {
            return fmt::format("{} is not cached: the server has it, but this informer sees only {}", key,
                               watchPhrase(*record.informer.spec));
        }
        return key +
               (standing.serverIsKnown ? " is not cached, and the server does not have it either" : " is not cached");
    }
    std::string text = fmt::format("{} is cached at RV {}", key, standing.cached.version());
    if (!standing.agrees()) text += ", and is " + standing.remark();
    if (record.liveEdit() != nullptr) return text + "; user code has edited it in place";
    return standing.agrees() && standing.serverIsKnown ? text + ", as on the server" : text;
}

// A list that came after the key was deleted on the server, and before the key reached the store. 0 if none did.
Seq listThatMissedIt(const KeyRecord& record, const std::map<Seq, Change>& causes) {
    const Change* write = record.latest(Kind::Write);
    const Change* added =
        record.latest([](const Change& each) { return each.kind == Kind::Item && each.op() == Op::Add; });
    if (record.standing.served || record.state.profile.tombstonesQueuedKeys || write == nullptr || added == nullptr)
        return 0;
    for (const auto& [seq, change] : causes) {
        if (change.kind == Kind::List && change.number >= write->object.version() && seq < added->seq) return seq;
    }
    return 0;
}

// What stands between the server's last word and the cache.
std::string obstacleSentence(const KeyRecord& record, const std::map<Seq, Change>& causes) {
    const InformerState& informer = record.informer;
    const auto waits = [&](const std::string& what, Stage stage) {
        return fmt::format("{} waits in the {}{}{}", what, nameOf(stage),
                           informer.pauses.holds(stage) ? ", which is paused" : "",
                           informer.watching ? "" : "; no watch is open to bring anything newer");
    };
    const WatchEvent* newest = nullptr;
    for (const WatchEvent& event : informer.watch) {
        if (event.object && event.object.key() == record.key) newest = &event;
    }
    if (newest != nullptr) return waits(eventPhrase(newest->type, newest->object, newest->version), Stage::Watch);
    if (const std::vector<Delta>* entry = informer.entryOf(record.key))
        return waits(notation(entry->back()), Stage::Queue);

    if (record.standing.agrees()) return {};
    if (!informer.started) return "The informer has not started";

    for (const std::vector<Delta>& entry : informer.queue) {
        if (entry.front().type == DeltaType::ReplacedAll) return waits(notation(entry.front()), Stage::Queue);
    }
    if (record.state.seq != record.history.endOfStep(record.state.step)) {
        return "This position is inside a step, so the news may still be on its way";
    }
    const std::string cure = "only a relist or another write to this key will mend it";
    if (const Seq list = listThatMissedIt(record, causes)) {
        return fmt::format(
            "It is a ghost: the list at change {} lacked it, but it was still in the queue, and this client makes "
            "tombstones only for cached keys. Now {}",
            list, cure);
    }
    if (!informer.watching) return "No watch is open, so the informer cannot hear of it";
    return (record.lostEvent() != nullptr ? "The watch lost the event: " : "Nothing is on its way: ") + cure;
}

std::string bucketsSentence(const KeyRecord& record) {
    std::vector<std::string> right;
    std::vector<std::string> stranded;
    std::vector<std::string> missing;
    for (const Filing& filing : record.filings) {
        std::vector<std::string>& wrong = filing.filed ? stranded : missing;
        (filing.filed == filing.given ? right : wrong).push_back(bucketName(filing.index, filing.value));
    }
    std::string text;
    const auto add = [&](std::string_view how, const std::vector<std::string>& places) {
        if (!places.empty()) text += fmt::format("{} {} {}", text.empty() ? "Its key is" : ";", how, someOf(places, 8));
    };
    add("filed in", right);
    add("STRANDED in", stranded);
    add("MISSING from", missing);
    return text;
}

std::string waitingCallsSentence(const KeyRecord& record) {
    std::vector<std::string> waiting;
    for (const HandlerState& handler : record.informer.handlers) {
        const auto about = [&](const Call& call) { return call.key == record.key; };
        if (std::any_of(handler.buffer.begin(), handler.buffer.end(), about)) waiting.push_back(handler.name.str());
    }
    return waiting.empty() ? "" : "A call about it still waits in the buffer of handler " + someOf(waiting);
}

}  // namespace

std::vector<Reason> why(const History& history, Name informer, Name key, const State& state) {
    const KeyRecord record(history, state, informer, key);
    const std::map<Seq, Change> causes = causesOf(record);
    std::vector<Reason> reasons;
    reasons.reserve(causes.size());
    for (const auto& [seq, change] : causes) reasons.push_back({seq, change.step, causeSentence(change, record)});
    for (const std::string& text : {standingSentence(record), obstacleSentence(record, causes), bucketsSentence(record),
                                    waitingCallsSentence(record)}) {
        if (!text.empty()) reasons.push_back({state.seq, state.step, text, true});
    }
    return reasons;
}

}  // namespace informer_sim
