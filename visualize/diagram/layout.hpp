#pragma once

#include <map>
#include <set>

#include "visualize/diagram/scene.hpp"

namespace informer_sim::diagram {

// One place for each part of any frame, so that nothing moves from one frame to the next. Two parts
// share a place only if no frame shows both.
struct Layout {
    explicit Layout(const std::vector<Scene>& scenes);

    std::map<std::string, Rect> places;
    std::set<Mark> marks;  // all that are used
    Point end;             // the bottom right corner
};

namespace metric {
constexpr double cell = 24;        // the height of one
constexpr double signRoom = 24;    // left of a cell's text
constexpr double padding = 14;     // inside a panel
constexpr double panelHead = 50;   // its title and note
constexpr double columnHead = 20;  // its caption
constexpr double bandHead = 28;
constexpr double betweenBands = 36;
}  // namespace metric

constexpr Font fontOf(Role cell) { return cell == Role::Remark ? font::smallProse : font::code; }

}  // namespace informer_sim::diagram
