#include "visualize/text/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cache/notation.hpp"
#include "core/object/json_text.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

std::string counted(std::uint64_t count, std::string_view noun) {
    std::string plural(noun);
    if (noun.ends_with("ry")) plural.replace(plural.size() - 1, 1, "ie");
    plural += noun.ends_with('x') ? "es" : "s";
    return fmt::format("{} {}", fmt::group_digits(count), count == 1 ? noun : plural);
}

std::string bytesText(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (size < 1e3) return fmt::format("{} B", bytes);
    if (size < 1e6) return fmt::format("{:.1f} kB", size / 1e3);
    return size < 1e9 ? fmt::format("{:.1f} MB", size / 1e6) : fmt::format("{:.2f} GB", size / 1e9);
}

std::string inQuotes(Name text) {
    std::string json;
    appendQuoted(json, text.str());
    return json;
}

std::string bucketName(Name index, Name value) { return fmt::format("{}[{}]", index.str(), inQuotes(value)); }

std::string clipped(std::string_view text, std::size_t mostCharacters) {
    std::string_view rest = text;
    for (std::size_t count = 0; count < mostCharacters && !rest.empty(); ++count) takeCodePoint(rest);
    return fmt::format("{}{}", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

std::string someOf(const std::vector<std::string>& items, std::size_t most) {
    if (items.size() <= most) return fmt::format("{}", fmt::join(items, ", "));
    return fmt::format("{} and {} more", fmt::join(std::span(items).first(most), ", "),
                       fmt::group_digits(items.size() - most));
}

std::string someOf(const std::vector<Name>& values, std::size_t most) {
    std::vector<std::string> items(values.size());
    for (std::size_t each = 0; each < std::min(most, values.size()); ++each) items[each] = inQuotes(values[each]);
    return someOf(items, most);
}

std::string eventPhrase(EventType type, const Object& object, Version version) {
    return fmt::format("{} {}", nameOf(type), object ? notation(object) : fmt::format("@{}", version));
}

std::string watchPhrase(const InformerSpec& spec) {
    const Filter& filter = spec.filter;
    std::string text = filter.kind.empty() ? "objects" : filter.kind.str() + " objects";
    if (!filter.space.empty()) text += " in namespace " + inQuotes(filter.space);
    if (!filter.labels.empty()) text += " with labels " + inQuotes(filter.labels.text());
    if (!filter.fields.empty()) text += " where " + inQuotes(filter.fields.text());
    return text;
}

}  // namespace informer_sim
