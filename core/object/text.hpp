#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace informer_sim {

// The number that is the whole of the text, or nothing. `format` is as for std::from_chars, such as a base.
template <typename Number, typename... Format>
std::optional<Number> parseNumber(std::string_view text, Format... format) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, format...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

inline std::string_view leadingDigits(std::string_view text) {
    return text.substr(0, text.find_first_not_of("0123456789"));
}

// Of ASCII letters only.
inline std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

// Whether this byte of UTF-8 is the first of its character.
constexpr bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }

}  // namespace informer_sim
