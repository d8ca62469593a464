#include "visualize/text/style.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

bool colourIsWanted() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    return isatty(STDOUT_FILENO) == 1 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

// For text that is already printable.
std::string coloured(const std::string& text, Tone tone) {
    static const bool wanted = colourIsWanted();
    static constexpr std::array codes{"", "2", "1", "32", "1;31", "33", "3", "34", "36", "32", "35"};
    if (!wanted || tone == Tone::Plain || text.empty()) return text;
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

void wrapLine(std::string_view line, std::size_t width, std::vector<std::string>& lines) {
    lines.emplace_back();
    std::size_t used = 0;
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find(' ', line.find_first_not_of(' ')));
        line.remove_prefix(word.size());
        const bool fits = used == 0 || used + displayWidth(word) <= width;
        const std::string_view part = fits ? word : word.substr(std::min(word.find_first_not_of(' '), word.size()));
        if (!fits) lines.emplace_back();
        used = (fits ? used : 0) + displayWidth(part);
        lines.back() += part;
    }
}

constexpr std::size_t columnGap = 2;

struct TableLines {
    std::vector<Row> lines;
    std::vector<std::size_t> widths;
};

TableLines splitIntoLines(const std::vector<Row>& rows, std::size_t widest) {
    TableLines table;
    auto& [lines, widths] = table;
    for (const Row& row : rows) {
        const bool heading = row.size() == 1;
        const std::size_t top = lines.size();
        lines.emplace_back(row.size());
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::size_t at = top;
            for (std::string& part : wrapped(row[column].text, heading ? SIZE_MAX : widest)) {
                if (at == lines.size()) lines.emplace_back(row.size());
                if (!heading) widths[column] = std::max(widths[column], displayWidth(part));
                lines[at++][column] = {std::move(part), row[column].tone};
            }
        }
    }
    return table;
}

}  // namespace

std::string painted(std::string_view text, Tone tone) { return coloured(printable(text), tone); }

std::size_t screenWidth() {
    static const bool terminal = isatty(STDOUT_FILENO) == 1;
    winsize size{};
    return terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const std::int32_t letter = takeCodePoint(text);
        width += letter < 0 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(letter));
    }
    return width;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    const std::string safe = printable(text, true);
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < safe.size();) {
        const std::size_t end = std::min(safe.find('\n', start), safe.size());
        wrapLine(std::string_view(safe).substr(start, end - start), width, lines);
        start = end + 1;
    }
    return lines;
}

std::string hanging(std::string_view lead, std::size_t leadWidth, std::string_view text, Tone tone) {
    constexpr std::size_t narrowest = 30;
    std::string result;
    for (const std::string& line : wrapped(text, std::max(screenWidth(), leadWidth + narrowest) - leadWidth)) {
        result += result.empty() ? std::string(lead) : std::string(line.empty() ? 0 : leadWidth, ' ');
        result += coloured(line, tone) + "\n";
    }
    return result;
}

std::string aligned(const std::vector<Row>& rows, std::size_t indent, std::size_t widest) {
    const auto [lines, widths] = splitIntoLines(rows, widest);
    std::string text;
    for (const Row& line : lines) {
        std::size_t space = indent;
        for (std::size_t column = 0; column < line.size(); ++column) {
            const Cell& cell = line[column];
            if (!cell.text.empty()) text.append(std::exchange(space, 0), ' ') += coloured(cell.text, cell.tone);
            space += widths[column] - std::min(widths[column], displayWidth(cell.text)) + columnGap;
        }
        text += '\n';
    }
    return text;
}

std::size_t widthOf(const std::vector<Row>& rows) {
    std::size_t total = 0;
    for (const std::size_t width : splitIntoLines(rows, SIZE_MAX).widths) total += width + columnGap;
    return total - std::min(total, columnGap);
}

}  // namespace informer_sim
