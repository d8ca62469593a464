#pragma once

#include <functional>

#include "visualize/diagram/diagram.hpp"
#include "visualize/diagram/scene.hpp"

namespace informer_sim::diagram {

// One step can hold millions of changes. A picture reads only this many, from its end.
constexpr Seq mostChangesRead = 20'000;

// The changes of a step, up to `last`.
struct StepTail {
    StepTail() = default;
    StepTail(const History& history, std::uint64_t step, Seq last);

    std::string heading;  // the step as typed
    std::vector<Change> changes;
    Seq unread = 0;  // how many came before those
};

// What is said about one key, wherever it is shown.
struct KeyLine {
    Name key;
    Mark mark = Mark::Plain;
    std::string note{};
};

// One position of a run, as the views need it.
struct Moment {
    Moment(const History& run, const State& here);

    Caption caption(const Focus& focus) const;
    // Those that the focus leaves.
    std::vector<const InformerState*> informers(const Focus& focus) const;
    // A heading for one of them, or nothing if the run has no other.
    std::string headingOf(const InformerState& informer) const;

    // The keys that this step added, changed or removed, the latest first.
    std::vector<Name> changedKeys(const InformerState& informer) const;
    // Up to `most` keys that the cache and the server disagree on, and how many there are.
    std::pair<std::vector<Name>, std::size_t> staleKeys(const InformerState& informer, std::size_t most) const;
    // The key's entry in `items`: there, gone, out of date or edited.
    KeyLine item(const InformerState& informer, Name key) const;

    // From now on nothing counts as changed by the step.
    void forgetStep() { step = {}, before_.clear(); }

    // Whether the script can break an index at all. If not, a large cache need not be searched.
    bool canMisfile() const;

    const History& history;
    const State& state;
    StepTail step;
    std::vector<Change> ahead;  // the rest of the write that is under way, if one is

private:
    Mark stepMark(const InformerState& informer, Name key) const;

    std::map<Name, NameMap<Object>> before_;  // informer -> key that this step wrote -> what it held before
};

// Throws InputError if the focus names something that the run does not have by this state.
void checkFocus(const History& history, const State& state, const Focus& focus);

// Visits ascending positions, folding the state once.
void forEachMoment(const History& history, std::span<const Seq> positions, const Focus& focus,
                   const std::function<void(const Moment&)>& visit);

// The first few keys of a hash table in bytewise order, without sorting the rest.
template <typename Table>
std::vector<Name> firstKeys(const Table& table, std::size_t most) {
    std::vector<Name> first;
    for (auto entry = table.begin(); most > 0 && entry != table.end(); ++entry) {
        if (first.size() == most && first.back() < entry.key()) continue;
        first.insert(std::upper_bound(first.begin(), first.end(), entry.key()), entry.key());
        if (first.size() > most) first.pop_back();
    }
    return first;
}

// Adds the names that are not there yet, until there are `most`.
inline void topUp(std::vector<Name>& names, const std::vector<Name>& candidates, std::size_t most) {
    for (const Name name : candidates) {
        if (names.size() < most && !contains(names, name)) names.push_back(name);
    }
}

}  // namespace informer_sim::diagram
