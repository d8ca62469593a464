#pragma once

#include <cctype>
#include <string>

#include "core/object/name.hpp"

namespace informer_sim {

// What the API server calls a kind's resource: networkpolicy, networkpolicies.
inline std::string singularOf(Name kind) {
    std::string word = kind.str();
    for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return word;
}

inline std::string pluralOf(Name kind) {
    std::string word = singularOf(kind);
    const auto endsIn = [&](auto... endings) { return (word.ends_with(endings) || ...); };
    if (word == "endpoints") return word;
    if (endsIn("s", "x", "ch", "sh")) return word + "es";
    if (endsIn("y") && !endsIn("ay", "ey", "oy", "uy")) return word.substr(0, word.size() - 1) + "ies";
    return word + "s";
}

}  // namespace informer_sim
