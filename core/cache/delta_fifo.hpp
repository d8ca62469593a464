#pragma once

#include <span>

#include "core/cache/delta.hpp"
#include "core/cache/profile.hpp"
#include "core/cache/store.hpp"

namespace informer_sim {

// A queue with one entry for each key. Deltas pile up in their key's entry, and a pop takes the whole
// front entry. So each key's history stays in order, and the order between keys is lost.
//
// `known` is the store that the queue feeds. It is read to find what a list no longer has.
class DeltaFifo {
public:
    explicit DeltaFifo(const Profile& profile = {}) : profile_(profile) {}

    // A watch event: Added, Updated, Deleted or Bookmark.
    void add(Delta delta, const Store& known, const Trace& trace = {});
    void replace(std::vector<Delta> listed, Version version, const Store& known, const Trace& trace = {});
    void resync(const Store& known, const Trace& trace = {});
    Popped pop(const Trace& trace = {});  // the queue must not be empty

    bool empty() const { return order_.empty(); }
    bool hasSynced() const { return listed_ && (initialPopsLeft_ == 0 || profile_.syncedOnceListed); }
    std::size_t initialPopsLeft() const { return initialPopsLeft_; }
    std::vector<std::vector<Delta>> entries() const;
    void seeEdit(const Object& edited);

private:
    void append(Delta delta, const Trace& trace);
    bool endsInDeletion(Name key) const;

    Profile profile_;
    // A key is in `order_` once exactly when it has an entry, and no entry is empty.
    Fifo<Name> order_;
    NameMap<std::vector<Delta>> entries_;
    bool listed_ = false;
    std::size_t initialPopsLeft_ = 0;
};

}  // namespace informer_sim
