#include "visualize/diagram/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace informer_sim::diagram {
namespace {

constexpr double narrowestPage = 720;
constexpr double stepLine = 19;
constexpr double stepSpacing = 5;
constexpr double stepIndent = 28;
constexpr double swatch = 18;

double legendWidth(Mark mark) { return swatch + 6 + widthOf(lookOf(mark).meaning, font::smallProse) + 16; }

}  // namespace

Page::Page(Point bodyEnd, std::vector<Caption> captions, std::set<Mark> marks)
    : captions_(std::move(captions)), marks_(std::move(marks)), stepsTop_(bodyEnd.y + 16), legendTop_(stepsTop_) {
    std::erase_if(marks_, [](Mark mark) { return lookOf(mark).meaning.empty(); });
    double legendEnd = margin;
    for (const Mark mark : marks_) legendEnd += legendWidth(mark);
    width_ = std::ceil(std::max({narrowestPage, bodyEnd.x + margin, legendEnd + margin}));
    for (const Caption& caption : captions_) {
        double bottom = stepsTop_;
        for (const std::string& step : caption.steps) {
            bottom += stepLine * static_cast<double>(linesOf(step).size()) + stepSpacing;
        }
        if (!caption.result.empty())
            bottom += stepLine * static_cast<double>(linesOf(caption.result).size()) + stepSpacing;
        if (bottom > stepsTop_) legendTop_ = std::max(legendTop_, bottom + stepSpacing);
    }
}

std::vector<std::string> Page::linesOf(const std::string& step) const {
    return wrapped(shortened(step, 600), font::prose, width_ - 2 * margin - stepIndent);
}

Canvas Page::begin(std::size_t frame) const {
    const Caption& caption = captions_[frame];
    const double inner = width_ - 2 * margin;
    const double edge = caption.title.empty() ? bodyTop - margin : 0;
    Canvas canvas({0, edge, width_, std::ceil(legendTop_ + (marks_.empty() ? 8 : swatch + 16)) - edge});
    if (!caption.title.empty()) {
        const std::string client = oneLine(caption.client, font::smallCode, inner / 2);
        const double beside = inner - widthOf(client, font::smallCode) - margin;
        canvas.text("title", {margin, 14, inner, 32}, {oneLine(caption.title, font::title, inner), font::title});
        canvas.text("position", {margin, 45, inner, 22},
                    {oneLine(caption.position, font::prose, beside), font::prose, colour::quiet});
        canvas.text("client", {margin, 45, inner, 22}, {client, font::smallCode, colour::quiet, Align::Right});
    }

    double top = stepsTop_;
    const auto paragraph = [&](const std::string& id, const std::string& text) {
        std::size_t number = 0;
        for (const std::string& line : linesOf(text)) {
            canvas.text(fmt::format("{}:{}", id, ++number),
                        {margin + stepIndent, top - 2, inner - stepIndent, stepLine + 4}, {line, font::prose});
            top += stepLine;
        }
        top += stepSpacing;
    };
    for (std::size_t number = 1; number <= caption.steps.size(); ++number) {
        const std::string id = fmt::format("note:{}", number);
        canvas.disc(id, {margin + 10, top + stepLine / 2}, std::to_string(number));
        paragraph(id, caption.steps[number - 1]);
    }
    if (!caption.result.empty()) paragraph("result", caption.result);
    drawLegend(canvas);
    return canvas;
}

void Page::drawLegend(Canvas& canvas) const {
    double left = margin;
    for (const Mark mark : marks_) {
        const Look& look = lookOf(mark);
        const std::string id = fmt::format("legend:{}", code(mark));
        canvas.box(id, {left, legendTop_, swatch, swatch}, look.paint,
                   {std::string(look.sign), font::sign, look.ink, Align::Centre});
        canvas.text(id + "#meaning", {left + swatch + 6, legendTop_, legendWidth(mark) - swatch - 6, swatch},
                    {std::string(look.meaning), font::smallProse, colour::quiet});
        left += legendWidth(mark);
    }
}

}  // namespace informer_sim::diagram
