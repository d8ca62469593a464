#pragma once

#include <span>
#include <string_view>

namespace informer_sim {

// How one real client behaves, as a row of data. The rest of the code asks about behaviour and never
// about a client's name. The defaults are the classic informer that most articles describe.
struct Profile {
    // The store
    bool skipsUnchangedIndexValue = true;  // one old value and the same new one: the index is left alone
    bool skipsEachLoneIndexValue = false;  // that shortcut, wrongly taken for leaving and joining apart
    bool dropsEmptyBuckets = true;
    bool filesClusterScopeUnderNull = false;
    bool allowsLateIndexes = true;
    bool listsIndexValues = true;
    bool listerTakesSelector = true;

    // The queue. All but the first apply to a DeltaFIFO only.
    bool queuesByKey = true;   // a DeltaFIFO; otherwise a RealFIFO
    bool listsAsSync = false;  // listed items are Sync deltas, not Replaced
    bool listSkipsDeletedEntries = false;
    bool tombstonesQueuedKeys = true;  // a relist also looks for missed deletes among keys not yet stored
    bool tombstoneHoldsNewest = true;  // the newest queued object, not the stored one
    bool mergesEqualVersions = false;
    bool deletesQueuedKeys = true;  // a watch delete counts if its key is only queued
    bool resyncSkipsQueuedKeys = true;
    bool syncedOnceListed = false;  // HasSynced does not wait for the pops

    // The handlers
    bool syncDeltasNeedMark = false;  // otherwise it is updates of an unchanged version that need it
    bool flagsInitialAdds = true;
    bool honoursHandlerPeriods = true;

    // The reflector
    bool asksForBookmarks = true;
    bool listRestartsResyncTimer = true;  // otherwise the timer runs from the start
    bool firstListIsConsistent = false;
};

struct Client {
    std::string_view name;
    std::string_view about;
    Profile profile;
};

// A fault that upstream has fixed, as an edit to the profile of the client that had it.
struct Bug {
    std::string_view name;
    std::string_view about;
    void (*switchOn)(Profile&);
};

// The first client is the default, and the one that the bugs belong to.
std::span<const Client> clients();
std::span<const Bug> bugs();

// Both throw InputError for an unknown name.
const Client& clientNamed(std::string_view name);
const Bug& bugNamed(std::string_view name);

}  // namespace informer_sim
