#include "core/cache/delta_fifo.hpp"

namespace informer_sim {

void DeltaFifo::append(Delta delta, const Trace& trace) {
    std::vector<Delta>& entry = entries_[delta.key];
    std::uint16_t placement = flag::Joined;
    if (entry.empty()) {
        order_.push(delta.key);
        placement = 0;
    } else if (const Delta& last = entry.back(); last.type == DeltaType::Deleted) {
        // Of two deletions in a row the older stays, unless it was only a guess.
        if (delta.type == DeltaType::Deleted) placement = last.tombstone ? flag::Replacing : flag::Discarded;
    } else if (profile_.mergesEqualVersions && delta.type != DeltaType::Deleted &&
               last.object.version() == delta.object.version()) {
        placement = flag::Replacing;
    }

    delta.cause = trace.emit(delta.asChange(placement)).cause;
    if (placement == flag::Replacing) entry.pop_back();
    if (placement != flag::Discarded) entry.push_back(std::move(delta));
}

bool DeltaFifo::endsInDeletion(Name key) const {
    const std::vector<Delta>* entry = lookUp(entries_, key);
    return entry != nullptr && entry->back().type == DeltaType::Deleted;
}

void DeltaFifo::add(Delta delta, const Store& known, const Trace& trace) {
    if (delta.type == DeltaType::Bookmark) return;
    if (delta.type == DeltaType::Deleted && !known.items.contains(delta.key) &&
        !(profile_.deletesQueuedKeys && entries_.contains(delta.key))) {
        trace.emit(delta.asChange(flag::Discarded));
        return;
    }
    append(std::move(delta), trace);
}

void DeltaFifo::replace(std::vector<Delta> listed, Version /*version*/, const Store& known, const Trace& trace) {
    NameSet present;
    for (Delta& delta : listed) {
        present.insert(delta.key);
        delta.type = profile_.listsAsSync ? DeltaType::Sync : DeltaType::Replaced;
        const Trace item = trace.because(delta.cause);
        if (profile_.listSkipsDeletedEntries && endsInDeletion(delta.key)) {
            item.emit(delta.asChange(flag::Discarded));
        } else {
            append(std::move(delta), item);
        }
    }

    // Whatever the list lacks was deleted while nobody watched. Its final state is unknown.
    std::vector<Name> missing;
    for (const auto& [key, entry] : entries_) {
        if (profile_.tombstonesQueuedKeys && !present.contains(key) && !known.items.contains(key)) {
            missing.push_back(key);
        }
    }
    for (const auto& [key, object] : known.items) {
        if (!present.contains(key)) missing.push_back(key);
    }
    std::sort(missing.begin(), missing.end());
    for (const Name key : missing) {
        const std::vector<Delta>* entry = lookUp(entries_, key);
        const bool fromQueue = entry != nullptr && (profile_.tombstoneHoldsNewest || !known.items.contains(key));
        append({DeltaType::Deleted, key, fromQueue ? entry->back().object : known.getByKey(key), true}, trace);
    }

    if (!listed_) initialPopsLeft_ = present.size() + missing.size();
    listed_ = true;
}

// Queues the stored objects themselves. The server is not asked.
void DeltaFifo::resync(const Store& known, const Trace& trace) {
    for (const Object& object : known.list()) {
        const Name key = object.key();
        // What is queued is newer than what is stored, so a Sync behind it would undo it.
        if (profile_.resyncSkipsQueuedKeys ? entries_.contains(key) : endsInDeletion(key)) continue;
        append({DeltaType::Sync, key, object}, trace);
    }
}

Popped DeltaFifo::pop(const Trace& trace) {
    const Name key = order_.pop();
    auto entry = entries_.find(key);
    Popped popped{.deltas = std::move(entry.value()), .listed = {}, .initial = !listed_ || initialPopsLeft_ > 0};
    entries_.erase(entry);
    shrinkIfEmpty(entries_);
    if (initialPopsLeft_ > 0) --initialPopsLeft_;
    trace.because(popped.deltas.front().cause).emit({.kind = Kind::Popped, .key = key, .number = 1});
    return popped;
}

std::vector<std::vector<Delta>> DeltaFifo::entries() const {
    std::vector<std::vector<Delta>> all;
    for (const Name key : order_) all.push_back(entries_.at(key));
    return all;
}

void DeltaFifo::seeEdit(const Object& edited) {
    for (const Name key : order_) {
        for (Delta& delta : entries_.at(key)) informer_sim::seeEdit(delta.object, edited);
    }
}

}  // namespace informer_sim
