#pragma once

#include <string>
#include <string_view>

namespace informer_sim {

// Appends the text as a JSON string, for the writers that stream and so build no tree.
inline void appendQuoted(std::string& json, std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    json += '"';
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || byte == 0x7f) {
            json.append("\\u00").append({hex[byte >> 4U], hex[byte & 0xfU]});
            continue;
        }
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter;
    }
    json += '"';
}

}  // namespace informer_sim
