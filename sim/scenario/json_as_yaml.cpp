#include "sim/scenario/json_as_yaml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/object/text.hpp"
#include "sim/scenario/encoding.hpp"

namespace informer_sim {
namespace {

struct Respelling {
    std::uint32_t codePoint;
    std::size_t bytes;  // that it takes in the original
    std::size_t characters;
};

// The number in a \uXXXX at the start, or 0.
std::uint32_t escapedUnit(std::string_view text) {
    std::uint32_t unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u")) std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
    return unit;
}

// What the rest of a JSON string starts with, if libyaml would misread it.
std::optional<Respelling> misreadAtStart(std::string_view rest) {
    if (const std::uint32_t high = escapedUnit(rest) - 0xd800; high < 0x400) {
        const std::uint32_t low = escapedUnit(rest.substr(6)) - 0xdc00;
        if (low < 0x400) return Respelling{0x10000 + (high << 10U) + low, 12, 12};
    }
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < rest.size() ? static_cast<unsigned char>(rest[at]) : 0U;
    };
    if (byte(0) == 0x7f) return Respelling{0x7f, 1, 1};
    if (byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) < 0xa0) return Respelling{byte(1), 2, 1};
    if (byte(0) == 0xe2 && byte(1) == 0x80 && (byte(2) | 1U) == 0xa9) return Respelling{0x2028 + byte(2) % 2, 3, 1};
    if (byte(0) == 0xef && byte(1) == 0xbf && (byte(2) | 1U) == 0xbf) return Respelling{0xfffe + byte(2) % 2, 3, 1};
    return std::nullopt;
}

}  // namespace

JsonAsYaml::JsonAsYaml(std::string_view text) : original_(text) {
    if (text.starts_with(utf8Mark)) text.remove_prefix(utf8Mark.size());
    if (!text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('{')) return;

    bool inString = false;
    bool escaped = false;
    std::size_t copied = 0;
    Shift now{0, 0};
    for (std::size_t at = 0; at < text.size();) {
        if (const auto misread = inString && !escaped ? misreadAtStart(text.substr(at)) : std::nullopt) {
            const std::string escape = fmt::format("\\U{:08x}", misread->codePoint);
            respelled_.append(text.substr(copied, at - copied)).append(escape);
            copied = at += misread->bytes;
            now.from += std::ssize(escape);
            now.by += static_cast<std::int64_t>(misread->characters) - std::ssize(escape);
            shifts_.push_back(now);
            continue;
        }
        const char letter = text[at++];
        if (letter == '"' && !escaped) inString = !inString;
        escaped = inString && !escaped && letter == '\\';
        if (startsCharacter(letter)) ++now.from;
    }
    if (!shifts_.empty()) respelled_.append(text.substr(copied));
}

void JsonAsYaml::restoreExtents(Node& node) const {
    if (shifts_.empty()) return;
    for (std::uint32_t* place : {&node.begin, &node.end}) {
        const auto after = std::partition_point(shifts_.begin(), shifts_.end(),
                                                [&](const Shift& each) { return each.from <= *place; });
        if (after != shifts_.begin()) *place = static_cast<std::uint32_t>(*place + std::prev(after)->by);
    }
    for (Node& item : node.items) restoreExtents(item);
}

}  // namespace informer_sim
