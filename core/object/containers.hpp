#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "core/object/name.hpp"

namespace informer_sim {

// Hash tables have no useful order. Whatever users see goes through sortedKeys. Comparing Names costs
// so little that the tables can be fuller than usual, and a large cache's then take half the memory.
constexpr float nameTableLoad = 0.8F;

template <typename Value>
struct NameMap : tsl::robin_map<Name, Value> {
    using tsl::robin_map<Name, Value>::robin_map;
    NameMap() { this->max_load_factor(nameTableLoad); }
};

struct NameSet : tsl::robin_set<Name> {
    using tsl::robin_set<Name>::robin_set;
    NameSet() { max_load_factor(nameTableLoad); }
};

// Gives back the room that a long list took, so that the single entries after it stay in the processor's cache.
template <typename Table>
void shrinkIfEmpty(Table& table) {
    constexpr std::size_t small = 16;
    if (table.empty() && table.bucket_count() > small) table = Table();
}

template <typename Value>
std::vector<Name> sortedKeys(const NameMap<Value>& map) {
    std::vector<Name> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    std::sort(keys.begin(), keys.end());
    return keys;
}

inline std::vector<Name> sortedKeys(const NameSet& set) {
    std::vector<Name> keys(set.begin(), set.end());
    std::sort(keys.begin(), keys.end());
    return keys;
}

// The value under a key, or null.
template <typename Value>
const Value* lookUp(const NameMap<Value>& map, Name key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

template <typename Value>
Value* lookUp(NameMap<Value>& map, Name key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found.value();
}

// The element whose `name` member is this one, or null.
template <typename Range>
auto* findNamed(Range& range, Name name) {
    const auto found = std::find_if(range.begin(), range.end(), [&](const auto& each) { return each.name == name; });
    return found == range.end() ? nullptr : &*found;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

// First in, first out. Unlike std::deque it allocates nothing while empty, so a world is cheap to copy.
template <typename Element>
class Fifo {
public:
    bool empty() const { return head_ == elements_.size(); }
    std::size_t size() const { return elements_.size() - head_; }
    auto begin() const { return elements_.begin() + static_cast<std::ptrdiff_t>(head_); }
    auto begin() { return elements_.begin() + static_cast<std::ptrdiff_t>(head_); }
    auto end() const { return elements_.end(); }
    auto end() { return elements_.end(); }
    const Element& front() const { return elements_[head_]; }
    const Element& operator[](std::size_t place) const { return elements_[head_ + place]; }
    Element& operator[](std::size_t place) { return elements_[head_ + place]; }

    void push(Element element) { elements_.push_back(std::move(element)); }

    Element pop() {
        Element first = std::move(elements_[head_++]);
        if (head_ * 2 >= elements_.size()) {
            elements_.erase(elements_.begin(), begin());
            head_ = 0;
        }
        return first;
    }

    void clear() {
        elements_.clear();
        head_ = 0;
    }

private:
    std::vector<Element> elements_;
    std::size_t head_ = 0;
};

}  // namespace informer_sim
