#include "visualize/diagram/lettering.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "visualize/text/terminal.hpp"

namespace informer_sim::diagram {
namespace {

struct Letter {
    std::string_view bytes;
    utf8proc_int32_t point = -1;  // negative for a byte that is not UTF-8

    std::size_t columns() const { return static_cast<std::size_t>(utf8proc_charwidth(point)); }
};

std::vector<Letter> lettersOf(std::string_view text) {
    std::vector<Letter> letters;
    while (!text.empty()) {
        const std::string_view rest = text;
        const std::int32_t point = takeCodePoint(text);
        letters.push_back({rest.substr(0, rest.size() - text.size()), point});
    }
    return letters;
}

// In ems. The figures are for DejaVu, the widest of the usual fonts.
double advanceOf(const Letter& letter, Face face) {
    if (letter.columns() != 1) return 0.6 * static_cast<double>(letter.columns());
    if (face == Face::Code) return 0.615;
    const auto among = [&](std::string_view group) { return group.find(letter.bytes) != std::string_view::npos; };
    double ems = 0.64;
    if (among(" .,:;'ijl/")) ems = 0.33;
    if (among("frt()[]-\"")) ems = 0.43;
    if (letter.point >= 'A' && letter.point <= 'Z') ems = 0.76;
    if (among("+<=>~#&^w") || letter.bytes.size() > 1) ems = 0.85;
    if (among("mMW@%")) ems = 1;
    return face == Face::Bold ? ems * 1.14 : ems;
}

}  // namespace

std::string legible(std::string_view text) {
    std::string shown;
    const std::string safe = printable(text);
    for (const Letter& letter : lettersOf(safe)) {
        // These reorder or break a line, and XML forbids some of them.
        constexpr std::array unseen{UTF8PROC_CATEGORY_CF, UTF8PROC_CATEGORY_CN, UTF8PROC_CATEGORY_ZL,
                                    UTF8PROC_CATEGORY_ZP};
        const bool spelled = contains(unseen, utf8proc_category(letter.point));
        shown += spelled ? fmt::format("\\u{:04x}", letter.point) : std::string(letter.bytes);
    }
    return shown;
}

std::string shortened(std::string_view text, std::size_t columns) {
    std::string whole = legible(text);
    const std::vector<Letter> letters = lettersOf(whole);
    std::string head;
    std::string tail;
    std::size_t used = 0;
    for (std::size_t taken = 0; taken < letters.size(); ++taken) {
        const bool atFront = taken % 2 == 0;
        const Letter& letter = letters[atFront ? taken / 2 : letters.size() - 1 - taken / 2];
        used += std::max<std::size_t>(letter.columns(), 1);
        if (used > columns) return fmt::format("{}…{}", head, tail);
        (atFront ? head : tail).insert(atFront ? head.size() : 0, letter.bytes);
    }
    return whole;
}

double widthOf(std::string_view text, Font font) {
    double ems = 0;
    for (const Letter& letter : lettersOf(text)) ems += advanceOf(letter, font.face);
    return ems * font.size;
}

std::vector<std::string> wrapped(std::string_view text, Font font, double width) {
    const std::string whole = legible(text);
    std::vector<std::string> lines(1);
    for (const Letter& letter : lettersOf(whole)) {
        if (widthOf(lines.back(), font) + widthOf(letter.bytes, font) > width) {
            const std::size_t space = lines.back().rfind(' ');
            std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
            lines.back() = lines.back().substr(0, space);
            lines.push_back(std::move(carried));
        }
        lines.back() += letter.bytes;
    }
    return lines;
}

std::string oneLine(const std::string& text, Font font, double width) {
    const std::vector<std::string> lines = wrapped(shortened(text, 400), font, width - font.size);
    return lines.front() + (lines.size() > 1 ? "…" : "");
}

std::string more(std::size_t count, std::string_view noun) {
    return noun.empty() ? fmt::format("+{} more", fmt::group_digits(count))
                        : "+" + counted(count, fmt::format("more {}", noun));
}

}  // namespace informer_sim::diagram
