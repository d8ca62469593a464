#include <fmt/format.h>

#include "core/invariants/checks.hpp"

namespace informer_sim {
namespace {

void checkEntry(const IndexChecks::Entry& entry, const CheckContext& context) {
    const Store& store = context.informer.store;
    const auto function = store.indexers.find(entry.index);
    if (function == store.indexers.end()) return;
    const Bucket* bucket = store.bucket(entry.index, entry.value);
    const Object* object = lookUp(store.items, entry.key);
    const bool filed = bucket != nullptr && bucket->contains(entry.key);
    const bool given = object != nullptr && contains(function->second(*object), entry.value);
    const std::string& value = entry.value.str();

    Place place{context.informer.name, entry.key, entry.index, entry.value};
    context.findings.require(Invariant::IndexComplete, place, filed || !given, [&] {
        return Mismatch{fmt::format("the key in bucket \"{}\", which its object gives", value), "it is not there"};
    });
    context.findings.require(Invariant::IndexSound, place, given || !filed, [&] {
        return Mismatch{fmt::format("a cached object that gives \"{}\", since the key is in that bucket", value),
                        object == nullptr ? "the key is not cached" : "the object does not give that value"};
    });
    place.key = {};
    context.findings.require(Invariant::NoEmptyBucket, place, bucket == nullptr || !bucket->empty(), [&] {
        return Mismatch{fmt::format("bucket \"{}\" to go with its last key, {}", value, entry.key.str()),
                        "it is kept, empty"};
    });
}

}  // namespace

// An entry can only become wrong when it is filed or removed, or when its object starts or stops giving the value.
void IndexChecks::before(const Change& change, const CheckContext& context) {
    const Store& store = context.informer.store;
    if (change.kind == Kind::Index || change.kind == Kind::BucketFreed) {
        touched.push_back({change.name, change.value, change.key});
    } else if (change.kind == Kind::Item) {
        const Object* old = lookUp(store.items, change.key);
        for (const auto& [index, function] : store.indexers) {
            Values values = old == nullptr ? Values() : function(*old);
            const Values after = change.op() == Op::Delete ? Values() : function(change.object);
            if (values == after) continue;
            values.insert(values.end(), after.begin(), after.end());
            for (const Name value : values) touched.push_back({index, value, change.key});
        }
    } else if (change.kind == Kind::IndexDefined && !store.items.empty()) {
        const IndexFunc function = indexFunction(change.value, change.has(flag::Builtin), context.state.profile);
        for (const Name key : store.listKeys()) {
            for (const Name value : function(store.items.at(key))) touched.push_back({change.name, value, key});
        }
    }
}

void IndexChecks::settle(const CheckContext& context) {
    for (const Entry& entry : touched) checkEntry(entry, context);
    touched.clear();
}

void IndexChecks::sweep(const CheckContext& context) {
    settle(context);
    const Store& store = context.informer.store;
    for (const auto& [index, function] : store.indexers) {
        std::size_t given = 0;
        for (const auto& [key, object] : store.items) {
            Values values = function(object);
            std::sort(values.begin(), values.end());
            values.erase(std::unique(values.begin(), values.end()), values.end());
            for (const Name value : values) {
                const Bucket* bucket = store.bucket(index, value);
                if (bucket != nullptr && bucket->contains(key)) {
                    ++given;
                } else {
                    checkEntry({index, value, key}, context);
                }
            }
        }
        std::size_t filed = 0;
        for (const auto& [value, bucket] : store.indices.at(index)) {
            filed += bucket.size();
            if (bucket.empty()) checkEntry({index, value, {}}, context);
        }
        if (filed == given) continue;
        for (const auto& [value, bucket] : store.indices.at(index)) {
            for (const Name key : bucket) checkEntry({index, value, key}, context);
        }
    }
}

}  // namespace informer_sim
