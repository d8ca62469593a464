#include "core/cache/indexer.hpp"

#include "core/object/errors.hpp"

namespace informer_sim {

void Indexer::addIndex(Name name, IndexFunc function, const Trace& trace, std::uint16_t flags) {
    const auto [added, isNew] = store_.indexers.emplace(name, std::move(function));
    if (!isNew) throw Refusal("an index named \"" + name.str() + "\" already exists");
    store_.indices[name];
    const Trace defined =
        trace.emit({.kind = Kind::IndexDefined, .flags = flags, .name = name, .value = added->second.text()});
    for (const Name key : store_.listKeys()) {
        for (const Name value : added->second(store_.getByKey(key))) join(name, value, key, defined);
    }
}

Indexer::Written Indexer::put(const Object& object, const Trace& trace) { return write(object, false, trace); }

Indexer::Written Indexer::write(const Object& object, bool rebuilding, const Trace& trace) {
    const Name key = object.key();
    const Object old = std::exchange(store_.items[key], object);
    const Trace written = trace.emit(
        {.kind = Kind::Item, .type = code(old ? Op::Update : Op::Add), .key = key, .object = object, .old = old});
    refile(key, old, object, rebuilding, written);
    return {old, written};
}

Indexer::Written Indexer::remove(Name key, const Object& last, const Trace& trace, std::uint16_t flags) {
    const Object old = store_.getByKey(key);
    if (!old) return {{}, trace};
    store_.items.erase(key);
    const Trace written = trace.emit(
        {.kind = Kind::Item, .type = code(Op::Delete), .flags = flags, .key = key, .object = last, .old = old});
    refile(key, old, {}, false, written);
    return {old, written};
}

// In every index, the key leaves the old object's buckets and joins the new one's.
void Indexer::refile(Name key, const Object& old, const Object& object, bool rebuilding, const Trace& trace) {
    for (const auto& [index, function] : store_.indexers) {
        const Values before = old ? function(old) : Values();
        const Values after = object ? function(object) : Values();
        if (profile_.skipsUnchangedIndexValue && !rebuilding && before.size() == 1 && before == after) continue;

        const auto skipped = [&](Name value, const Values& other) {
            return profile_.skipsEachLoneIndexValue && other == Values{value};
        };
        for (const Name value : before) {
            if (!skipped(value, after)) leave(index, value, key, trace);
        }
        for (const Name value : after) {
            if (!skipped(value, before)) join(index, value, key, trace);
        }
    }
}

void Indexer::join(Name index, Name value, Name key, const Trace& trace) {
    auto [bucket, made] = store_.indices[index].try_emplace(value);
    if (!bucket.value().insert(key).second) return;
    trace.emit({.kind = Kind::Index,
                .type = code(Op::Add),
                .flags = flagIf(made, flag::Bucket),
                .name = index,
                .value = value,
                .key = key});
}

void Indexer::leave(Name index, Name value, Name key, const Trace& trace) {
    Index& buckets = store_.indices[index];
    Bucket* bucket = lookUp(buckets, value);
    if (bucket == nullptr || bucket->erase(key) == 0) return;
    const bool dropped = bucket->empty() && profile_.dropsEmptyBuckets;
    if (dropped) buckets.erase(value);
    trace.emit({.kind = Kind::Index,
                .type = code(Op::Delete),
                .flags = flagIf(dropped, flag::Bucket),
                .name = index,
                .value = value,
                .key = key});
}

// The real store throws its indexes away and builds new ones. Moving each key, then sweeping out
// what an edit left behind, ends in the same maps and can be told as single changes.
void Indexer::replace(std::span<const Object> objects, const Trace& trace, const OnWrite& onWrite) {
    const bool wasEmpty = store_.items.empty() && std::all_of(store_.indices.begin(), store_.indices.end(),
                                                              [](const auto& index) { return index.second.empty(); });
    NameSet kept;
    for (const Object& object : objects) kept.insert(object.key());
    std::vector<std::tuple<Name, Object, Written>> writes;
    for (const Name key : store_.listKeys()) {
        if (!kept.contains(key)) writes.emplace_back(key, Object(), remove(key, trace));
    }
    for (const Object& object : objects) writes.emplace_back(object.key(), object, write(object, true, trace));
    if (!wasEmpty) dropStrandedKeys(trace);
    if (!onWrite) return;
    for (const auto& [key, object, written] : writes) onWrite(key, object, written);
}

void Indexer::dropStrandedKeys(const Trace& trace) {
    for (const auto& [index, function] : store_.indexers) {
        std::vector<std::pair<Name, Name>> stranded;
        for (const auto& [value, bucket] : store_.indices[index]) {
            for (const Name key : bucket) {
                const Object* object = lookUp(store_.items, key);
                if (object == nullptr || !contains(function(*object), value)) stranded.emplace_back(value, key);
            }
        }
        std::sort(stranded.begin(), stranded.end());
        for (const auto& [value, key] : stranded) leave(index, value, key, trace);
    }
}

void Indexer::clear(const Trace& trace) {
    for (const Name key : store_.listKeys()) remove(key, store_.getByKey(key), trace, flag::Cleared);
    dropStrandedKeys(trace);
    // Buckets that were kept empty go with the process too.
    for (auto& [index, buckets] : store_.indices) {
        for (const Name value : sortedKeys(buckets)) {
            trace.emit({.kind = Kind::BucketFreed, .name = index, .value = value});
        }
        buckets.clear();
    }
}

void Indexer::editInPlace(Name key, const Object& edited, const Trace& trace) {
    const Object old = std::exchange(store_.items.at(key), edited);
    trace.emit({.kind = Kind::Item,
                .type = code(Op::Update),
                .flags = flag::Mutated,
                .key = key,
                .object = edited,
                .old = old});
}

}  // namespace informer_sim
