#pragma once

#include "visualize/diagram/excerpt.hpp"

namespace informer_sim::diagram {

// The ids of the cells that show one informer's store.
struct StoreIds {
    Name informer;

    std::string of(std::string_view part) const { return partId(part, informer.str()); }
    std::string function(Name index) const { return partId(of("function"), index.str()); }
    std::string index(Name index) const { return partId(of("index"), index.str()); }
    std::string value(Name index, Name value) const { return partId(partId(of("value"), index.str()), value.str()); }
    std::string entry(Name index, Name value, Name key) const {
        return partId(partId(partId(of("key"), index.str()), value.str()), key.str());
    }
    std::string item(Name key) const { return partId(of("item"), key.str()); }
};

// The most rows that a store may take and still be drawn whole, with an arrow for each key.
constexpr std::size_t mostTreeRows = 32;

// All of a small store. Of a larger one, or around one key, a few objects and their buckets.
Allowance treeAllowance(const Store& store, const Focus& focus);

// Adds a band that reads from left to right: index name, value, set of keys, item.
void addTree(Scene& scene, const Moment& moment, const Excerpt& excerpt, bool withIndexers);

// The parts that the tree and the board share.
Part cardOf(const Part& cell, std::string group = {});
void addKeys(Part& card, const StoreIds& ids, Name index, const BucketExcerpt& bucket);
std::string foldedBuckets(const IndexExcerpt& index);
Part itemsPanel(const StoreIds& ids, const Store& store, Part column);

}  // namespace informer_sim::diagram
