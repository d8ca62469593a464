#pragma once

#include <string>

#include "core/object/name.hpp"
#include "core/object/text.hpp"

namespace informer_sim {

// What the API server calls a kind's resource: networkpolicy, networkpolicies.
inline std::string singularOf(Name kind) { return lowerCased(kind.str()); }

inline std::string pluralOf(Name kind) {
    std::string word = singularOf(kind);
    const auto endsIn = [&](auto... endings) { return (word.ends_with(endings) || ...); };
    if (word == "endpoints") return word;
    if (endsIn("s", "x", "ch", "sh")) return word + "es";
    if (endsIn("y") && !endsIn("ay", "ey", "oy", "uy")) return word.substr(0, word.size() - 1) + "ies";
    return word + "s";
}

}  // namespace informer_sim
