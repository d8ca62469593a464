#pragma once

#include <set>
#include <string>
#include <vector>

#include "visualize/diagram/canvas.hpp"

namespace informer_sim::diagram {

// The words around a picture.
struct Caption {
    std::string title{};               // without one, the picture has no heading at all
    std::string position{};            // under the title
    std::string client{};              // in the corner
    std::vector<std::string> steps{};  // numbered from 1, under the picture
    std::string result{};              // under those
};

// What all the frames of one drawing have in common: their size, their margins and the legend.
class Page {
public:
    static constexpr double margin = 24;
    static constexpr double bodyTop = 80;

    Page(Point bodyEnd, std::vector<Caption> captions, std::set<Mark> marks);

    double width() const { return width_; }
    // A canvas that holds one frame's caption and the legend, ready for its body.
    Canvas begin(std::size_t frame) const;

private:
    std::vector<std::string> linesOf(const std::string& step) const;
    void drawLegend(Canvas& canvas) const;

    std::vector<Caption> captions_;
    std::set<Mark> marks_;
    double width_ = 0;
    std::vector<double> paragraphTops_;  // of the steps, then the result
    double legendTop_ = 0;
};

}  // namespace informer_sim::diagram
