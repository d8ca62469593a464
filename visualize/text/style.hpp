#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace informer_sim {

// What a piece of text means. Colour only repeats what the words say.
enum class Tone : std::uint8_t { Plain, Faint, Strong, Good, Bad, Warning, Voice, Server, Client, Cache, Handler };

// The text made printable, and coloured if standard output is a terminal and NO_COLOR is not set.
std::string painted(std::string_view text, Tone tone = Tone::Plain);

// Columns of the terminal; no limit if standard output is not one.
std::size_t screenWidth();
// Columns that printable text takes: two for a CJK character, none for a combining mark.
std::size_t displayWidth(std::string_view text);
// Printable lines, broken at line ends and at the last space that fits.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);
// The wrapped text, with `lead` before its first line and as much space before the others.
std::string hanging(std::string_view lead, std::size_t leadWidth, std::string_view text, Tone tone = Tone::Plain);

struct Cell {
    Cell(std::string content = {}, Tone how = Tone::Plain) : text(std::move(content)), tone(how) {}
    Cell(const char* content, Tone how = Tone::Plain) : text(content), tone(how) {}

    std::string text;
    Tone tone;
};
using Row = std::vector<Cell>;

// Rows in aligned columns. A cell may hold several lines, and is wrapped if it is wider than `widest`.
// A row of one cell is a heading, and runs across the columns.
std::string aligned(const std::vector<Row>& rows, std::size_t indent = 0, std::size_t widest = SIZE_MAX);

// The columns of the screen that `aligned` would take, headings aside.
std::size_t widthOf(const std::vector<Row>& rows);

}  // namespace informer_sim
