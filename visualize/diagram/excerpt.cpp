#include "visualize/diagram/excerpt.hpp"

#include "core/invariants/checks.hpp"

namespace informer_sim::diagram {
namespace {

// For one index: value -> key -> 1 if it joins, -1 if it leaves, 0 if both. The empty key stands for the bucket itself.
using Moves = NameMap<NameMap<int>>;

Moves movesIn(const std::vector<Change>& changes, Name informer, Name index) {
    Moves moves;
    for (const Change& change : changes) {
        if (change.informer != informer || change.name != index) continue;
        if (change.kind == Kind::BucketFreed) --moves[change.value][{}];
        if (change.kind != Kind::Index) continue;
        const int direction = change.op() == Op::Add ? 1 : -1;
        moves[change.value][change.key] += direction;
        if (change.has(flag::Bucket)) moves[change.value][{}] += direction;
    }
    return moves;
}

int moveOf(const Moves& moves, Name value, Name key) {
    const NameMap<int>* bucket = lookUp(moves, value);
    const int* move = bucket == nullptr ? nullptr : lookUp(*bucket, key);
    return move == nullptr ? 0 : *move;
}

std::vector<Violation> faultsOf(const Moment& moment, const InformerState& informer, Name onlyIndex) {
    constexpr std::size_t alwaysSearched = 1000;
    if (informer.store.items.size() > alwaysSearched && !moment.canMisfile()) return {};
    Findings findings(defaultChecks(), false);
    IndexChecks().sweep({moment.state, informer, findings});
    std::vector<Violation> faults = findings.violations();
    std::erase_if(faults, [&](const Violation& fault) { return !onlyIndex.empty() && fault.index != onlyIndex; });
    std::sort(faults.begin(), faults.end(), std::less<Place>());
    return faults;
}

// What changed, then what is stale. Keys that are not cached get half the room at most, to leave some for those that
// are.
std::vector<Name> notableKeys(const Moment& moment, const InformerState& informer, std::size_t room) {
    std::vector<Name> keys = moment.changedKeys(informer);
    topUp(keys, moment.staleKeys(informer, room).first, keys.size() + room);
    std::size_t absent = 0;
    std::erase_if(keys, [&](Name key) { return !informer.store.items.contains(key) && ++absent > (room + 1) / 2; });
    return keys;
}

class IndexReader {
public:
    IndexReader(const Moment& moment, const InformerState& informer, Name name)
        : store_(informer.store),
          name_(name),
          index_(store_.indices.at(name)),
          done_(movesIn(moment.step.changes, informer.name, name)),
          ahead_(movesIn(moment.ahead, informer.name, name)) {}

    IndexExcerpt read(const std::vector<Name>& keys, const std::vector<Name>& pinned,
                      const Allowance& allowance) const {
        IndexExcerpt excerpt{name_, store_.indexers.at(name_).text(), Mark::Plain, index_.size(), {}, index_.size()};
        if (allowance.onlyOpen.value_or(name_) != name_) return excerpt;
        const std::map<Name, std::vector<Name>> homes = homesOf(keys);
        std::vector<Name> values = pinned;
        // One object may give thousands of values.
        const std::size_t most = values.size() + std::max(allowance.buckets, 2 * allowance.items);
        for (const bool movedOnly : {true, false}) {
            for (const auto& [value, here] : homes) {
                if (!movedOnly || done_.contains(value)) topUp(values, {value}, most);
            }
        }
        if (allowance.keysPerBucket > 0) topUp(values, firstKeys(done_, allowance.buckets), allowance.buckets);
        topUp(values, firstKeys(index_, allowance.buckets), allowance.buckets);
        std::sort(values.begin(), values.end());
        for (const Name value : values) {
            const auto home = homes.find(value);
            excerpt.buckets.push_back(
                bucketOf(value, home == homes.end() ? std::vector<Name>() : home->second, allowance.keysPerBucket));
            excerpt.folded -= index_.count(value);
        }
        return excerpt;
    }

private:
    Values givenBy(Name key) const {
        const Object* object = lookUp(store_.items, key);
        return object == nullptr ? Values() : store_.indexers.at(name_)(*object);
    }

    // The values under which these keys are, should be, or were before this step.
    std::map<Name, std::vector<Name>> homesOf(const std::vector<Name>& keys) const {
        std::map<Name, std::vector<Name>> homes;
        for (const Name key : keys) {
            Values values = givenBy(key);
            for (const auto& [value, moved] : done_) {
                if (moveOf(done_, value, key) < 0) values.push_back(value);
            }
            for (const Name value : values) topUp(homes[value], {key}, keys.size());
        }
        const NameSet wanted(keys.begin(), keys.end());
        for (const auto& [value, bucket] : index_) {
            const bool smaller = bucket.size() < wanted.size();
            for (const Name key : smaller ? bucket : wanted) {
                if ((smaller ? wanted : bucket).contains(key)) topUp(homes[value], {key}, keys.size());
            }
        }
        return homes;
    }

    KeyLine entryOf(Name value, Name key, bool filed) const {
        const bool given = contains(givenBy(key), value);
        const int next = moveOf(ahead_, value, key);
        if (next != 0) return {key, Mark::Stale, next > 0 ? "about to join" : "about to leave"};
        if (filed && !given) return {key, Mark::Wrong, store_.items.contains(key) ? "wrong bucket" : "dangling"};
        if (filed) return {key, moveOf(done_, value, key) > 0 ? Mark::Added : Mark::Plain};
        if (!given) return {key, Mark::Removed};
        return ahead_.empty() ? KeyLine{key, Mark::Missing, "missing"} : KeyLine{key, Mark::Stale, "about to join"};
    }

    BucketExcerpt bucketOf(Name value, std::vector<Name> keys, std::size_t room) const {
        const Bucket none;
        const Bucket* found = lookUp(index_, value);
        const Bucket& bucket = found == nullptr ? none : *found;
        if (const NameMap<int>* moved = lookUp(done_, value)) {
            for (const Name key : firstKeys(*moved, room + 1)) {
                if (!key.empty() && moved->at(key) != 0) topUp(keys, {key}, room);
            }
        }
        topUp(keys, firstKeys(bucket, room), room);
        // The last key takes no more room than "+1 more" would.
        const auto shown = static_cast<std::size_t>(
            std::count_if(keys.begin(), keys.end(), [&](Name key) { return bucket.contains(key); }));
        if (room > 0 && shown + 1 == bucket.size()) topUp(keys, sortedKeys(bucket), keys.size() + 1);
        std::sort(keys.begin(), keys.end());

        BucketExcerpt excerpt{.value = value, .size = bucket.size(), .folded = bucket.size()};
        for (const Name key : keys) {
            excerpt.keys.push_back(entryOf(value, key, bucket.contains(key)));
            excerpt.folded -= bucket.count(key);
        }
        std::tie(excerpt.mark, excerpt.note) = standingOf(value, found, excerpt.keys);
        return excerpt;
    }

    std::pair<Mark, std::string> standingOf(Name value, const Bucket* bucket, const std::vector<KeyLine>& keys) const {
        if (bucket != nullptr && bucket->empty()) return {Mark::Wrong, "kept empty"};
        if (bucket != nullptr) return {moveOf(done_, value, {}) > 0 ? Mark::Added : Mark::Plain, ""};
        const auto some = [&](Mark mark) {
            return std::any_of(keys.begin(), keys.end(), [&](const KeyLine& line) { return line.mark == mark; });
        };
        if (some(Mark::Stale)) return {Mark::Stale, "no bucket yet"};
        if (done_.contains(value) && !some(Mark::Missing)) return {Mark::Removed, ""};
        return {Mark::Missing, "no bucket"};
    }

    const Store& store_;
    Name name_;
    const Index& index_;
    Moves done_;   // by this step
    Moves ahead_;  // by the rest of the write that is under way
};

}  // namespace

std::size_t rowsOf(const Store& store, Name onlyIndex) {
    std::size_t rows = 0;
    for (const auto& [name, index] : store.indices) {
        if (!onlyIndex.empty() && name != onlyIndex) continue;
        for (const auto& [value, bucket] : index) rows += std::max<std::size_t>(bucket.size(), 1);
    }
    return std::max(rows, store.items.size());
}

Excerpt::Excerpt(const Moment& moment, const InformerState& whose, const Allowance& allowance)
    : informer(whose), folded(whose.store.items.size()) {
    const Store& store = informer.store;
    const std::vector<Violation> faults = faultsOf(moment, informer, allowance.index);
    std::vector<Name> keys = allowance.keys;
    for (const Violation& fault : faults) {
        if (!fault.key.empty()) topUp(keys, {fault.key}, allowance.items);
    }
    std::vector<Name> filed = keys;  // those whose every bucket is shown
    const std::vector<Name> notable = notableKeys(moment, informer, allowance.items);
    topUp(keys, notable, allowance.items);
    topUp(keys, firstKeys(store.items, allowance.items), allowance.items);
    if (allowance.keysPerBucket == 0) {
        filed = keys;
    } else {
        topUp(filed, notable, std::min(allowance.items, 2 * allowance.keysPerBucket));
    }

    NameSet dangling;
    for (const auto& [name, function] : store.indexers) {
        if (!allowance.index.empty() && name != allowance.index) continue;
        std::vector<Name> pinned;
        for (const auto& [index, value] : allowance.values) {
            if (index == name) topUp(pinned, {value}, allowance.values.size());
        }
        for (const Violation& fault : faults) {
            if (fault.index == name && (fault.key.empty() || contains(filed, fault.key)))
                topUp(pinned, {fault.value}, 2 * allowance.items);
        }
        IndexExcerpt& index = indexes.emplace_back(IndexReader(moment, informer, name).read(filed, pinned, allowance));
        for (const Change& change : moment.step.changes) {
            if (change.kind == Kind::IndexDefined && change.informer == informer.name && change.name == name)
                index.mark = Mark::Added;
        }
        for (const BucketExcerpt& bucket : index.buckets) {
            for (const KeyLine& line : bucket.keys) {
                if (line.mark == Mark::Wrong && !store.items.contains(line.key)) dangling.insert(line.key);
            }
        }
    }

    std::sort(keys.begin(), keys.end());
    for (const Name key : keys) {
        items.push_back(dangling.contains(key) ? KeyLine{key, Mark::Missing, "no such item"}
                                               : moment.item(informer, key));
        folded -= store.items.count(key);
    }
}

}  // namespace informer_sim::diagram
