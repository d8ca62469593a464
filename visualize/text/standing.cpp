#include "visualize/text/standing.hpp"

#include <fmt/format.h>

namespace informer_sim {

Standing::Standing(const State& state, const InformerState& informer, Name key)
    : cached(informer.store.getByKey(key)),
      served(state.onServer(informer.spec->filter.kind, key)),
      filteredOut(served && !informer.spec->filter.matches(served)),
      serverIsKnown(state.serverVersion != 0) {
    if (filteredOut) served = {};
}

bool Standing::agrees() const {
    return !serverIsKnown || (cached && served ? cached.version() == served.version() : !cached && !served);
}

std::string Standing::remark() const {
    if (agrees()) return {};
    if (served) return fmt::format("{}: the server has it at RV {}", cached ? "stale" : "not cached", served.version());
    return filteredOut ? "stale: on the server it has left the filter" : "stale: the server has deleted it";
}

std::vector<Filing> filingsOf(const Store& store, Name key) {
    const Object object = store.getByKey(key);
    std::vector<Filing> filings;
    for (const auto& [index, function] : store.indexers) {
        const Values values = object ? function(object) : Values();
        NameSet concerned(values.begin(), values.end());
        for (const auto& [value, bucket] : store.indices.at(index)) {
            if (bucket.contains(key)) concerned.insert(value);
        }
        for (const Name value : sortedKeys(concerned)) {
            const Bucket* bucket = store.bucket(index, value);
            filings.push_back({index, value, bucket != nullptr && bucket->contains(key), contains(values, value)});
        }
    }
    return filings;
}

}  // namespace informer_sim
