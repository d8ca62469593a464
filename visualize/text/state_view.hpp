#pragma once

#include <string>

#include "core/history/history.hpp"

namespace informer_sim {

// What to print of a state. An empty name narrows nothing.
struct Selection {
    Name informer{};
    Name index{};
    Name key{};
    bool folds = true;  // in text, long lists end in "and N more"

    bool wantsIndex(Name name) const { return index.empty() || name == index; }
    bool wantsKey(Name name) const { return key.empty() || name == key; }
    // Throws InputError if the informer or the index is not there.
    std::vector<const InformerState*> informersIn(const State& state) const;
};

std::string stateText(const State& state, const Selection& selection);
// Prints as it goes, since a cache can be larger than is worth holding twice.
void printStateJson(const History& history, const State& state, const Selection& selection);

}  // namespace informer_sim
