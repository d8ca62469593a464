#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace informer_sim {

// The text, with each of these letters replaced by what goes with it.
inline std::string withEscapes(std::string_view text,
                               std::initializer_list<std::pair<char, std::string_view>> escapes) {
    std::string result;
    for (const char letter : text) {
        const auto* escape = std::find_if(escapes.begin(), escapes.end(), [&](auto& e) { return e.first == letter; });
        result += escape == escapes.end() ? std::string_view(&letter, 1) : escape->second;
    }
    return result;
}

// Safe in HTML and XML, as text or inside double quotes.
inline std::string escapedHtml(std::string_view text) {
    return withEscapes(text, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}});
}

}  // namespace informer_sim
