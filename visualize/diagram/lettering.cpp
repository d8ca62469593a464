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
        Letter& letter = letters.emplace_back();
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
        const auto length = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &letter.point);
        letter.bytes = text.substr(0, length < 1 ? 1 : static_cast<std::size_t>(length));
        text.remove_prefix(letter.bytes.size());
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

std::string withThousands(std::size_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", withThousands(number / 1000), number % 1000);
}

}  // namespace

std::string legible(std::string_view text) {
    std::string shown;
    for (const Letter& letter : lettersOf(text)) {
        const utf8proc_category_t category = utf8proc_category(letter.point);
        if (letter.point < 0) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter.bytes.front()));
        } else if (category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_CN ||
                   category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) {
            // These reorder or break a line, and XML forbids some of them.
            shown += fmt::format("\\u{:04x}", letter.point);
        } else {
            shown += printable(letter.bytes);
        }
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

std::string quotedList(const std::vector<Name>& names) {
    constexpr std::size_t most = 6;
    std::string list;
    for (std::size_t at = 0; at < std::min(names.size(), most); ++at) {
        list += fmt::format("{}\"{}\"", at == 0 ? "" : ", ", shortened(names[at].str()));
    }
    return names.size() > most ? fmt::format("{}, {}", list, more(names.size() - most)) : list;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    const bool regular = count != 1 && many.empty();
    return fmt::format("{} {}{}", withThousands(count), count == 1 || regular ? one : many, regular ? "s" : "");
}

std::string more(std::size_t count) { return fmt::format("+{} more", withThousands(count)); }

}  // namespace informer_sim::diagram
