#include "core/invariants/checks.hpp"

namespace informer_sim {
namespace {

std::uint64_t hashOf(Name key, const std::optional<Version>& version) {
    return version ? mixHash(key.hash(), *version) : 0;
}

// The object's version, if it passes the informer's filters.
std::optional<Version> visible(const Object& object, const Filter& filter) {
    return object && filter.matches(object) ? std::optional(object.version()) : std::nullopt;
}

}  // namespace

void ServerChecks::before(const Change& change, const CheckContext& context) {
    const Filter& filter = context.informer.spec->filter;
    const bool written = change.kind == Kind::Write && change.name == filter.kind;
    if ((written || change.kind == Kind::Item) && context.findings.checks(Invariant::CacheConverges)) {
        touched.push_back(change.key);
    }
    if (!context.findings.checks(Invariant::Snapshot)) return;

    if (written) {
        serverSum ^= hashOf(change.key, visible(context.state.onServer(change.name, change.key), filter));
        if (change.event() != EventType::Deleted) serverSum ^= hashOf(change.key, visible(change.object, filter));
        serverSums.insert(serverSum);
    } else if (change.kind == Kind::Item) {
        cacheSum ^= hashOf(change.key, versionOf(lookUp(context.informer.store.items, change.key)));
        if (change.op() != Op::Delete) cacheSum ^= hashOf(change.key, change.object.version());
    }
    popped = popped || change.kind == Kind::Popped;
}

void ServerChecks::settle(const CheckContext& context) {
    const InformerState& informer = context.informer;
    if (std::exchange(popped, false)) {
        // The server began empty, and an empty set sums to zero.
        context.findings.require(Invariant::Snapshot, {informer.name}, cacheSum == 0 || serverSums.contains(cacheSum),
                                 [] {
                                     return Mismatch{"the keys and versions that the server had at some one moment",
                                                     "a mix that it never had"};
                                 });
    }

    if (!informer.watching || !informer.watch.empty() || !informer.queue.empty()) return;
    const Filter& filter = informer.spec->filter;
    for (const Name key : touched) {
        const auto served = visible(context.state.onServer(filter.kind, key), filter);
        const auto cached = versionOf(lookUp(informer.store.items, key));
        context.findings.require(Invariant::CacheConverges, {informer.name, key}, served == cached, [&] {
            return Mismatch{versionText(served) + ", as on the server", versionText(cached) + " in the cache"};
        });
    }
    touched.clear();
}

}  // namespace informer_sim
