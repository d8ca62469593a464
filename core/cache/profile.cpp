#include "core/cache/profile.hpp"

#include <array>

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

constexpr std::array clientTable{
    Client{"go-deltafifo", "client-go v0.32: DeltaFIFO, one queue entry for each key", {}},
    Client{"go-realfifo",
           "client-go v0.36 with default gates: RealFIFO, batches and atomic relists",
           {.queuesByKey = false, .firstListIsConsistent = true}},
    Client{"java",
           "the official Java client v27, live bugs included",
           {.skipsUnchangedIndexValue = false,
            .filesClusterScopeUnderNull = true,
            .allowsLateIndexes = false,
            .listsIndexValues = false,
            .listerTakesSelector = false,
            .listsAsSync = true,
            .tombstonesQueuedKeys = false,
            .tombstoneHoldsNewest = false,
            .mergesEqualVersions = true,
            .syncDeltasNeedMark = true,
            .flagsInitialAdds = false,
            .honoursHandlerPeriods = false,
            .asksForBookmarks = false,
            .listRestartsResyncTimer = false}},
};

constexpr std::array bugTable{
    Bug{"synced-at-list", "HasSynced turns true when the first list is queued, before it is cached",
        [](Profile& p) { p.syncedOnceListed = true; }},
    Bug{"delete-ignored-while-queued", "a delete is dropped while its key is queued but not yet cached",
        [](Profile& p) { p.deletesQueuedKeys = false; }},
    Bug{"resync-overwrites-queued", "a resync queues the cached object behind a newer one",
        [](Profile& p) { p.resyncSkipsQueuedKeys = false; }},
    Bug{"relist-drops-recreate", "a relist skips an object whose queue entry ends in a deletion",
        [](Profile& p) { p.listSkipsDeletedEntries = true; }},
    Bug{"empty-bucket-leak", "an index keeps a bucket after its last key has left",
        [](Profile& p) { p.dropsEmptyBuckets = false; }},
    Bug{"relist-is-sync", "what a relist finds reaches only the handlers that are due a resync",
        [](Profile& p) { p.listsAsSync = p.syncDeltasNeedMark = true; }},
    Bug{"index-shortcut", "a key falls out of its bucket when its object gains a second index value",
        [](Profile& p) { p.skipsEachLoneIndexValue = true; }},
    Bug{"relist-leaks-queued-add", "a relist misses the deletion of a key that is queued but not yet cached",
        [](Profile& p) { p.tombstonesQueuedKeys = false; }},
};

}  // namespace

std::span<const Client> clients() { return clientTable; }
std::span<const Bug> bugs() { return bugTable; }
const Client& clientNamed(std::string_view name) { return rowNamed(clientTable, "client", name); }
const Bug& bugNamed(std::string_view name) { return rowNamed(bugTable, "bug", name); }

}  // namespace informer_sim
