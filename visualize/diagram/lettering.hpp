#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "visualize/diagram/style.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim::diagram {

enum class Face : std::uint8_t { Code, Prose, Bold };

struct Font {
    Face face = Face::Prose;
    double size = 12;  // in points, like every length here
};

namespace font {
constexpr Font title{Face::Bold, 19};
constexpr Font heading{Face::Bold, 14};
constexpr Font prose{Face::Prose, 13};
constexpr Font code{Face::Code, 13};
constexpr Font smallProse{Face::Prose, 11.5};
constexpr Font smallCode{Face::Code, 11.5};
constexpr Font party{Face::Bold, 12};
constexpr Font sign{Face::Bold, 11};
}  // namespace font

// Any bytes as one line of valid UTF-8, with whatever cannot be seen spelled out.
std::string legible(std::string_view text);

// Legible, and at most this many columns wide. The middle goes, since generated names differ at the end.
std::string shortened(std::string_view text, std::size_t columns = 64);

// Room enough for a legible text, whichever font the reader's machine finds.
double widthOf(std::string_view text, Font font);

// Legible lines, broken at spaces to fit the width.
std::vector<std::string> wrapped(std::string_view text, Font font, double width);

// As much as fits the width.
std::string oneLine(const std::string& text, Font font, double width);

// `+2,048 more`, or with a noun, `+1 more bucket`.
std::string more(std::size_t count, std::string_view noun = {});

}  // namespace informer_sim::diagram
