#include "core/invariants/findings.hpp"

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

using enum Invariant;

constexpr std::array<InvariantInfo, invariantCount> table{{
    {IndexComplete, "index-complete", "a cached object's key is in the bucket of every value that it gives"},
    {IndexSound, "index-sound", "a key in a bucket is cached, and its object gives that value"},
    {NoEmptyBucket, "no-empty-bucket", "no index keeps an empty bucket"},
    {KeyMatches, "key-matches", "each item is stored under its own key"},
    {QueueWellFormed, "queue-well-formed", "the queue's order and deltas agree, and deletions are merged"},
    {ReadOnly, "read-only", "each cached object is a version that the server sent"},
    {NoTimeTravel, "no-time-travel", "a key's resourceVersion never goes down, even across restarts"},
    {SyncedMeansListed, "synced-means-listed", "once HasSynced is true, the whole first list has been stored"},
    {CacheConverges, "cache-converges", "connected and with nothing on its way, the cache equals the server", false,
     true},
    {HandlerOrder, "handler-order", "a handler hears add, updates, delete for each key, with no gap"},
    {HandlerConverges, "handler-converges", "with nothing on its way, a handler's calls add up to the cache"},
    {Snapshot, "snapshot", "after each pop the cache equals the server at some one moment", true, true},
    {UidStable, "uid-stable", "no update call goes from one uid to another", true},
}};

}  // namespace

std::span<const InvariantInfo> invariants() { return table; }
const InvariantInfo& invariantNamed(std::string_view name) { return rowNamed(table, "invariant", name); }
std::string_view nameOf(Invariant invariant) { return table.at(code(invariant)).name; }

std::vector<std::string> defaultChecks() {
    std::vector<std::string> names;
    for (const InvariantInfo& info : table) {
        if (!info.optIn) names.emplace_back(info.name);
    }
    return names;
}

Findings::Findings(const std::vector<std::string>& checks, bool serverIsKnown) {
    for (const std::string& name : checks) {
        const InvariantInfo& info = invariantNamed(name);
        checked_[code(info.id)] = serverIsKnown || !info.needsServer;
    }
}

bool Findings::brokenNow(Invariant invariant) const {
    const auto open = open_.lower_bound({invariant, {}});
    return (open != open_.end() && open->first == invariant) || stepAfterLastEvent_.at(code(invariant)) == step_ + 1;
}

std::vector<std::string> Findings::brokenNames() const {
    std::vector<std::string> names;
    for (const InvariantInfo& info : table) {
        if (count(info.id) > 0) names.emplace_back(info.name);
    }
    return names;
}

void Findings::report(Invariant invariant, const Place& place, Mismatch mismatch) {
    if (!checks(invariant)) return;
    stepAfterLastEvent_.at(code(invariant)) = step_ + 1;
    add(invariant, place, std::move(mismatch));
}

void Findings::add(Invariant invariant, const Place& place, Mismatch mismatch) {
    if (++counts_.at(code(invariant)) > keptPerInvariant) return;
    violations_.push_back({place, std::move(mismatch), invariant, seq_, step_});
}

}  // namespace informer_sim
