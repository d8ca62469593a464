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
    : captions_(std::move(captions)), marks_(std::move(marks)), legendTop_(bodyEnd.y + 16) {
    std::erase_if(marks_, [](Mark mark) { return lookOf(mark).meaning.empty(); });
    double legendEnd = margin;
    for (const Mark mark : marks_) legendEnd += legendWidth(mark);
    width_ = std::ceil(std::max({narrowestPage, bodyEnd.x + margin, legendEnd + margin}));
    std::vector<std::size_t> lines;
    for (const Caption& caption : captions_) {
        std::vector<std::string> paragraphs = caption.steps;
        if (!caption.result.empty()) paragraphs.push_back(caption.result);
        lines.resize(std::max(lines.size(), paragraphs.size()));
        for (std::size_t at = 0; at < paragraphs.size(); ++at)
            lines[at] = std::max(lines[at], linesOf(paragraphs[at]).size());
    }
    for (const std::size_t count : lines) {
        paragraphTops_.push_back(legendTop_);
        legendTop_ += stepLine * static_cast<double>(count) + stepSpacing;
    }
    legendTop_ += lines.empty() ? 0 : stepSpacing;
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

    const auto paragraph = [&](const std::string& id, const std::string& text, double top) {
        std::size_t number = 0;
        for (const std::string& line : linesOf(text)) {
            canvas.text(fmt::format("{}:{}", id, ++number),
                        {margin + stepIndent, top - 2, inner - stepIndent, stepLine + 4}, {line, font::prose});
            top += stepLine;
        }
    };
    for (std::size_t number = 1; number <= caption.steps.size(); ++number) {
        const std::string id = fmt::format("note:{}", number);
        const double top = paragraphTops_[number - 1];
        canvas.disc(id, {margin + 10, top + stepLine / 2}, std::to_string(number));
        paragraph(id, caption.steps[number - 1], top);
    }
    if (!caption.result.empty()) paragraph("result", caption.result, paragraphTops_[caption.steps.size()]);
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
