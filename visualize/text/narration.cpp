#include "visualize/text/narration.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/lookup.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

// A step of a capture is a list or an event, and its value is the file.
std::string tellStep(const Change& change) {
    const std::string& verb = change.name.str();
    if (verb == "list" || verb == "event") return fmt::format("{} at {}:{}", verb, change.value.str(), change.number);
    return change.value.empty() ? verb : clipped(change.value.str(), 200);
}

std::string tellPause(const Change& change) {
    const std::string what =
        change.name.empty() ? fmt::format("the {}", nameOf(change.stage())) : "handler " + change.name.str();
    return (change.has(flag::On) ? "pauses " : "resumes ") + what;
}

std::string tellWrite(const Change& change) {
    const std::string what = change.name.str() + " " + change.key.str();
    const Version version = change.object.version();
    if (change.event() == EventType::Added) return fmt::format("creates {} at RV {}", what, version);
    const bool held = !JsonPath(".metadata.deletionTimestamp").values(change.object).empty() &&
                      !JsonPath(".metadata.finalizers[*]").values(change.object).empty();
    if (change.event() == EventType::Deleted) {
        return fmt::format("deletes {} at RV {}{}", what, version, held ? ", now that its last finalizer is gone" : "");
    }
    return fmt::format("updates {} at RV {}{}", what, version,
                       held ? ": it is marked for deletion, but finalizers hold it" : "");
}

std::string tellInformer(const Change& change) {
    const InformerSpec spec = InformerSpec::from(change);
    std::string text = fmt::format("{} will cache {}", change.informer.str(), watchPhrase(spec));
    if (spec.resync != Duration::zero()) text += ", with a resync period of " + notation(spec.resync);
    std::vector<std::string> dropped;
    dropped.reserve(spec.drop.size());
    for (const JsonPath& path : spec.drop) dropped.push_back(path.text().str());
    return dropped.empty() ? text : text + "; its transform drops " + someOf(dropped);
}

std::string tellHandler(const Change& change) {
    std::string text = change.name.str() + " is registered";
    if (change.number != 0) text += ", with a resync every " + notation(Duration(change.number));
    std::vector<std::string> ignored;
    if ((change.type & ignore::Tombstone) != 0) ignored.emplace_back("tombstones");
    if ((change.type & ignore::SameVersion) != 0) ignored.emplace_back("updates to the same version");
    if ((change.type & ignore::SameGeneration) != 0) ignored.emplace_back("updates to the same generation");
    return ignored.empty() ? text : text + "; its code ignores " + someOf(ignored);
}

std::string tellQueued(const Change& change) {
    const std::string delta = notation(Delta::from(change));
    if (change.has(flag::Discarded)) return "drops " + delta;
    std::string text = "gets " + delta;
    if (change.has(flag::Replacing)) {
        text += change.delta() == DeltaType::Deleted ? " in place of the tombstone before it"
                                                     : " in place of the delta before it, which has the same version";
    }
    if (change.has(flag::Joined)) text += " in the entry that its key already has";
    if (change.has(flag::Tombstone)) return text + ": the list lacks this key, so a delete was missed";
    return change.delta() == DeltaType::ReplacedAll ? text + ": the whole list as one delta" : text;
}

std::string tellPopped(const Change& change, const Profile& profile) {
    if (profile.queuesByKey) return "pops the entry for " + change.key.str();
    if (change.number > 1)
        return fmt::format("pops a batch of {}, for one store lock", counted(change.number, "delta"));
    if (!change.key.empty()) return "pops the delta for " + change.key.str();
    if (change.delta() == DeltaType::ReplacedAll)
        return "pops ReplacedAll: under one lock, the store swaps in the list and rebuilds every index";
    if (change.delta() == DeltaType::SyncAll) return "pops SyncAll: the store is read, and not written";
    return "pops the Bookmark, which changes no item and calls no handler";
}

std::string tellItem(const Change& change) {
    if (change.has(flag::Cleared)) return fmt::format("loses {} with the old process", notation(change.old));
    if (change.op() == Op::Delete) return fmt::format("removes {} from items", notation(change.old));
    if (change.op() == Op::Add || !change.old) return fmt::format("adds {} to items", notation(change.object));

    const std::string fields = someOf(changedFields(change.old, change.object), 3);
    if (change.has(flag::Mutated)) {
        return fmt::format("edits the cached {} in place{}; no index, handler or server is told",
                           notation(change.object), fields.empty() ? "" : " (" + fields + ")");
    }
    const Version before = change.old.version();
    const Version now = change.object.version();
    if (before == now) {
        return fmt::format("writes {} again{}", notation(change.object),
                           fields.empty() ? ", unchanged" : ", which undoes the edit to " + fields);
    }
    const std::string text =
        fmt::format("replaces {} with {}@{}", notation(change.old), now < before ? "the OLDER " : "", now);
    if (change.old.uid() != change.object.uid()) return text + ", a different object with a new uid";
    return fields.empty() ? text : fmt::format("{} ({})", text, fields);
}

std::string tellIndex(const Change& change) {
    const bool wholeBucket = change.has(flag::Bucket);
    if (change.op() == Op::Add) {
        return fmt::format("{} files {} in {}bucket {}", change.name.str(), change.key.str(),
                           wholeBucket ? "a new " : "", inQuotes(change.value));
    }
    return fmt::format("{} takes {} out of bucket {}{}", change.name.str(), change.key.str(), inQuotes(change.value),
                       wholeBucket ? ", and drops the empty bucket" : "");
}

std::string tellCall(const Change& change, const Profile& profile) {
    const std::string& handler = change.name.str();
    const std::string call = notation(Call::from(change));
    if (change.kind == Kind::Buffered) return fmt::format("{} gets {} in its buffer", handler, call);
    if (change.kind == Kind::Called) {
        return fmt::format("{} is called: {}{}", handler, call,
                           change.has(flag::Ignored) ? ", which its code throws away" : "");
    }
    return fmt::format("{} is not told of {}: {} only to handlers that were due at the last resync tick", handler, call,
                       profile.syncDeltasNeedMark ? "a Sync delta goes" : "an unchanged version goes");
}

std::string tellReceived(const Change& change) {
    if (change.event() == EventType::Bookmark)
        return fmt::format("takes a BOOKMARK: its next watch can start from RV {}", change.number);
    return "takes " + eventPhrase(change.event(), change.object, change.number);
}

std::string tellResync(const Change& change) {
    if (change.number == 0) return "has a resync tick, but no handler is due, so nothing is queued";
    return fmt::format("has a resync tick, with {} due: it replays the cache, and the server is not asked",
                       counted(change.number, "handler"));
}

}  // namespace

std::string_view actorOf(const Change& change) {
    switch (change.kind) {
        case Kind::Query: return "user code";
        case Kind::Clock: return "clock";
        case Kind::Write:
        case Kind::Compact:
        case Kind::Outage: return "server";
        case Kind::Sent:
        case Kind::Lost: return "watch";
        case Kind::Informer:
        case Kind::Started:
        case Kind::Restarted:
        case Kind::Synced: return "informer";
        case Kind::List:
        case Kind::Listed:
        case Kind::WatchOpened:
        case Kind::WatchEnded:
        case Kind::Received:
        case Kind::Resync: return "reflector";
        case Kind::Queued:
        case Kind::Popped: return "queue";
        case Kind::Item: return change.has(flag::Mutated) ? "user code" : "store";
        case Kind::IndexDefined:
        case Kind::Index:
        case Kind::BucketFreed: return "index";
        case Kind::Handler:
        case Kind::Marked:
        case Kind::Buffered:
        case Kind::Called:
        case Kind::Skipped: return "handler";
        default: return "script";
    }
}

std::string narrate(const Change& change, const Profile& profile) {
    const std::string& name = change.name.str();
    const std::string& value = change.value.str();
    const bool on = change.has(flag::On);
    const bool failed = change.has(flag::Failed);
    switch (change.kind) {
        case Kind::Step: return tellStep(change);
        case Kind::Say: return value;
        case Kind::Query: return "calls " + callPhrase(queryOf(change));
        case Kind::Expect:
            if (name == "fails") return "FAILS: " + value;
            return fmt::format("checks \"{}\": {}", name, failed ? "NOT as expected" : "as expected");
        case Kind::Refused: return (failed ? "is REFUSED: " : "is refused, as expected: ") + value;
        case Kind::Idle: return value == forOtherClients ? "is skipped: " + value : "has nothing to act on: " + value;
        case Kind::Clock: return "moves to " + notation(Duration(change.number));
        case Kind::Paused: return tellPause(change);
        case Kind::Write: return tellWrite(change);
        case Kind::Compact:
            return fmt::format("forgets its history: no new watch can start before RV {}", change.number);
        case Kind::Sent: return "carries " + eventPhrase(change.event(), change.object, change.number);
        case Kind::Lost:
            return fmt::format("LOSES {}, and nobody notices",
                               eventPhrase(change.event(), change.object, change.number));
        case Kind::Outage: return on ? "cannot be reached" : "can be reached again";
        case Kind::Informer: return tellInformer(change);
        case Kind::IndexDefined:
            return fmt::format("{} files keys by {}{}", name, value, change.has(flag::Builtin) ? " (built in)" : "");
        case Kind::Handler: return tellHandler(change);
        case Kind::Started: return "starts";
        case Kind::Restarted: return "restarts as a new process: its queue, cache and buffers are gone";
        case Kind::List: return fmt::format("gets the full list, as of RV {}", change.number);
        case Kind::Listed: return fmt::format("finds {} in the list", notation(change.object));
        case Kind::WatchOpened: return fmt::format("watches from RV {}", change.number);
        case Kind::WatchEnded:
            if (change.type == code(WatchEnd::Gone))
                return "is told 410 Gone: the watch is over, and it must list again";
            return "sees its watch end";
        case Kind::Received: return tellReceived(change);
        case Kind::Resync: return tellResync(change);
        case Kind::Marked: return name + (on ? " is due, so it hears resyncs" : " is not due, so it hears no resyncs");
        case Kind::Queued: return tellQueued(change);
        case Kind::Popped: return tellPopped(change, profile);
        case Kind::Synced:
            return profile.syncedOnceListed ? "reports HasSynced as soon as the first list is queued"
                                            : "reports HasSynced: the first list has gone through the queue";
        case Kind::Item: return tellItem(change);
        case Kind::Index: return tellIndex(change);
        case Kind::BucketFreed: return fmt::format("{} loses the empty bucket {}", name, inQuotes(change.value));
        case Kind::Buffered:
        case Kind::Called:
        case Kind::Skipped: return tellCall(change, profile);
    }
    return {};
}

}  // namespace informer_sim
