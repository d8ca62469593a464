#pragma once

#include "visualize/diagram/moment.hpp"

namespace informer_sim::diagram {

// How much of a store to show. What is wrong comes first, then what changed, then what is stale.
struct Allowance {
    std::size_t items = 0;
    std::size_t buckets = 0;                      // of one index, besides those that the shown items need
    std::size_t keysPerBucket = 0;                // a bucket is filled up to this with keys whose items are not shown
    Name index{};                                 // the only one to show, if any
    std::optional<Name> onlyOpen{};               // if set, every other index is folded whole
    std::vector<Name> keys{};                     // shown whatever else is
    std::vector<std::pair<Name, Name>> values{};  // likewise, as (index, value)
};

struct BucketExcerpt {
    Name value;
    Mark mark = Mark::Plain;
    std::string note{};
    std::size_t size = 0;
    std::vector<KeyLine> keys{};
    std::size_t folded = 0;
};

struct IndexExcerpt {
    Name name;
    Name function;
    Mark mark = Mark::Plain;
    std::size_t size = 0;
    std::vector<BucketExcerpt> buckets{};
    std::size_t folded = 0;
};

// The part of one informer's store that a picture has room for, with what is to be said of each entry.
struct Excerpt {
    Excerpt(const Moment& moment, const InformerState& whose, const Allowance& allowance);

    const InformerState& informer;
    std::vector<IndexExcerpt> indexes;
    std::vector<KeyLine> items;
    std::size_t folded = 0;
};

// The rows that the whole store would take, with one for each key in each bucket.
std::size_t rowsOf(const Store& store, Name onlyIndex);

}  // namespace informer_sim::diagram
