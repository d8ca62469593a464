#include "core/object/errors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/object/object.hpp"
#include "core/object/text.hpp"

namespace informer_sim {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string objectTooLarge() {
    return fmt::format("an object is larger than the limit of {} MiB", maxObjectBytes >> 20U);
}

std::string unknownWord(std::string_view what, std::string_view given, const std::vector<std::string>& known) {
    // A long word is cut, but not inside a character.
    std::size_t shown = 80;
    while (shown > 0 && shown < given.size() && !startsCharacter(given[shown])) --shown;
    given = given.substr(0, shown);
    const std::string* nearest = nullptr;
    std::size_t best = std::max<std::size_t>(2, given.size() / 3) + 1;
    for (const std::string& word : known) {
        if (const std::size_t distance = editDistance(lowerCased(given), lowerCased(word)); distance < best) {
            best = distance;
            nearest = &word;
        }
    }
    const std::string start = fmt::format("unknown {} \"{}\"", what, given);
    if (nearest != nullptr) return fmt::format("{}; did you mean \"{}\"?", start, *nearest);
    return known.empty() ? start : fmt::format("{}; expected one of: {}", start, fmt::join(known, ", "));
}

}  // namespace informer_sim
