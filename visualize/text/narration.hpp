#pragma once

#include <string>
#include <string_view>

#include "core/history/state.hpp"

namespace informer_sim {

// Who does it: script, clock, server, watch, informer, reflector, queue, store, index, handler or user code.
std::string_view actorOf(const Change& change);

// What the actor does, as the rest of a sentence that starts with it: (store) "adds shop/cart@101 to items".
// A Step is told as it was typed, and a Say in the author's words. The text is raw: escape it for its medium.
std::string narrate(const Change& change, const State& after);

// The same without the remarks that need the state, such as a query's answer.
std::string narrate(const Change& change, const Profile& profile);

}  // namespace informer_sim
