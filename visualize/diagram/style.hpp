#pragma once

#include <array>
#include <string_view>

#include "core/cache/change.hpp"

namespace informer_sim::diagram {

// The colours are Okabe and Ito's, which stay apart under each kind of colour blindness, and tints of them.
namespace colour {
constexpr std::string_view none = "transparent";
constexpr std::string_view paper = "#ffffff";
constexpr std::string_view panel = "#f5f6f8";
constexpr std::string_view heading = "#e3e7ed";
constexpr std::string_view rule = "#aab2bd";
constexpr std::string_view quiet = "#5f6975";
constexpr std::string_view ink = "#1b222b";
constexpr std::string_view blue = "#0072b2";
constexpr std::string_view sky = "#aed6f2";
constexpr std::string_view paleBlue = "#d9ecf9";
constexpr std::string_view orange = "#b87800";
constexpr std::string_view paleOrange = "#fdebc0";
constexpr std::string_view vermilion = "#c24a00";
constexpr std::string_view green = "#007a5a";
constexpr std::string_view paleGreen = "#d7f2e8";
}  // namespace colour

struct Paint {
    std::string_view fill = colour::none;
    std::string_view line = colour::none;
    double weight = 1;
    bool dashed = false;
    bool rounded = false;
    bool headless = false;  // of an arrow
};

// What a picture says about one of its parts. Every view uses the same marks.
enum class Mark : std::uint8_t { Plain, Faint, Added, Updated, Removed, Stale, Wrong, Missing, Path };

struct Look {
    Paint paint;
    std::string_view ink;
    std::string_view sign;     // so that no meaning rests on colour alone
    std::string_view meaning;  // for the legend
};

inline constexpr std::array looks{
    Look{{colour::none, colour::none}, colour::ink, "", ""},
    Look{{colour::none, colour::none}, colour::quiet, "", ""},
    Look{{colour::paleBlue, colour::blue, 1.5}, colour::ink, "+", "added in this step"},
    Look{{colour::paleBlue, colour::blue, 1.5}, colour::ink, "●", "changed in this step"},
    Look{{colour::panel, colour::ink, 1, true}, colour::quiet, "−", "removed in this step"},
    Look{{colour::paleOrange, colour::orange, 1.5}, colour::ink, "▲", "stale or held up"},
    Look{{colour::vermilion, colour::vermilion, 1.5}, colour::paper, "!", "wrong"},
    Look{{colour::paper, colour::vermilion, 2.5, true}, colour::vermilion, "?", "missing"},
    Look{{colour::paleGreen, colour::green, 1.75}, colour::ink, "›", ""},
};

constexpr const Look& lookOf(Mark mark) { return looks.at(code(mark)); }

constexpr bool isWarning(Mark mark) { return mark == Mark::Stale || mark == Mark::Wrong || mark == Mark::Missing; }

constexpr Paint arrowPaint(Mark mark) {
    if (mark == Mark::Plain) return {.line = colour::quiet};
    if (mark == Mark::Faint) return {.line = colour::rule, .weight = 0.75};
    return lookOf(mark).paint;
}

}  // namespace informer_sim::diagram
