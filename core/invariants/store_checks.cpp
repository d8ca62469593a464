#include <fmt/format.h>

#include "core/invariants/checks.hpp"

namespace informer_sim {

std::string versionText(const std::optional<Version>& version) {
    return version ? fmt::format("@{}", *version) : "nothing";
}

void StoreChecks::before(const Change& change, const CheckContext& context) {
    switch (change.kind) {
        case Kind::Started:
            listsSinceStart = 0;
            awaited.clear();
            break;
        case Kind::List: listsSinceStart = std::min(listsSinceStart + 1, 2); break;
        case Kind::Listed:
            if (listsSinceStart == 1) awaited.insert(change.key);
            [[fallthrough]];
        case Kind::Received:
            if (change.object) genuine.emplace(change.object.body(), change.object);
            break;
        case Kind::Item:
            checkItem(change, context);
            checkGenuine(change, context);
            break;
        default: break;
    }
}

void StoreChecks::checkItem(const Change& change, const CheckContext& context) {
    const Place place{context.informer.name, change.key};
    const bool stored = change.op() != Op::Delete;
    context.findings.require(Invariant::KeyMatches, place, !stored || change.object.key() == change.key, [&] {
        return Mismatch{"an object with this key", "the object " + change.object.key().str()};
    });

    Version& top = highest[change.key];
    if (stored && change.object.version() < top) {
        context.findings.report(Invariant::NoTimeTravel, place,
                                {versionText(top) + " or later", versionText(change.object.version())});
    }
    top = std::max(top, change.object.version());
    if (stored && !awaited.empty()) awaited.erase(change.key);
}

void StoreChecks::checkGenuine(const Change& change, const CheckContext& context) {
    const Object* original = lookUp(originals, change.key);
    if (original == nullptr) original = lookUp(context.informer.store.items, change.key);
    const Object sent = original == nullptr ? Object() : *original;
    // A resync may have queued the displaced object, so it can come back.
    if (sent) genuine.emplace(sent.body(), sent);

    const bool holds = change.op() == Op::Delete || genuine.contains(change.object.body()) ||
                       (sent && sent.json() == change.object.json());
    if (holds) {
        originals.erase(change.key);
    } else {
        originals.emplace(change.key, sent);
    }
    context.findings.require(Invariant::ReadOnly, {context.informer.name, change.key}, holds, [&] {
        return Mismatch{"the object as the server sent it",
                        change.has(flag::Mutated) ? "it was edited in the cache" : "content that was never sent"};
    });
}

void StoreChecks::settle(const CheckContext& context) {
    const InformerState& informer = context.informer;
    if (informer.queue.empty() && !genuine.empty()) {
        genuine.clear();
        shrinkIfEmpty(genuine);
        shrinkIfEmpty(awaited);
    }

    const bool holds = !informer.synced || awaited.empty();
    context.findings.require(Invariant::SyncedMeansListed, {informer.name}, holds, [&] {
        const Name first = *std::min_element(awaited.begin(), awaited.end());
        return Mismatch{"every key of the first list to have been stored, since HasSynced is true",
                        fmt::format("{} not yet stored, starting with {}", awaited.size(), first.str())};
    });
}

}  // namespace informer_sim
