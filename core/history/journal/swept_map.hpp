#pragma once

#include <tsl/robin_map.h>

#include <algorithm>

#include "core/object/containers.hpp"

namespace informer_sim::journal {

// Drops the entries whose object nobody holds any longer, each time that the map has grown by a quarter.
// So it stays as large as the live cache, however long the run is.
template <typename Key, typename Entry, typename Hash = std::hash<Key>>
class SweptMap {
public:
    SweptMap() { entries_.max_load_factor(nameTableLoad); }

    Entry& operator[](Key key) {
        if (entries_.size() >= sweepAt_) {
            for (auto each = entries_.begin(); each != entries_.end();) {
                each = each->second.object.expired() ? entries_.erase(each) : std::next(each);
            }
            sweepAt_ = std::max(sweepAt_, entries_.size() + entries_.size() / 4);
        }
        return entries_[key];
    }

private:
    tsl::robin_map<Key, Entry, Hash> entries_;
    std::size_t sweepAt_ = 1U << 14U;
};

}  // namespace informer_sim::journal
