#pragma once

#include <string>
#include <vector>

#include "visualize/diagram/lettering.hpp"

namespace informer_sim::diagram {

// In points, from the top left corner.
struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    double right() const { return left + width; }
    double bottom() const { return top + height; }
    Point centre() const { return {left + width / 2, top + height / 2}; }
    Rect inset(double by) const { return {left + by, top + by, width - 2 * by, height - 2 * by}; }
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Label {
    std::string text{};
    Font font{};
    std::string_view ink = colour::ink;
    Align align = Align::Left;
    double indent = 0;
};

// An id for a part of a picture. It is the same in every frame, and safe in DOT and XML whatever the name.
std::string partId(std::string_view parent, std::string_view name);

// Writes DOT in which every node and edge has its place, so Graphviz moves nothing. Later nodes cover
// earlier ones, and arrows cover nodes. This is the one place where text is escaped.
class Canvas {
public:
    explicit Canvas(Rect page);

    void box(const std::string& id, Rect rect, const Paint& paint, const Label& label = {});
    void text(const std::string& id, Rect rect, const Label& label);
    void disc(const std::string& id, Point centre, const std::string& number);

    // Both join two boxes, and end in an arrowhead. A curve leaves and arrives level.
    void curve(const std::string& from, const std::string& to, Point start, Point end, const Paint& paint);
    void elbows(const std::string& from, const std::string& to, const std::vector<Point>& corners, const Paint& paint);

    std::string finish() const { return dot_ + "}\n"; }

private:
    std::string at(Point point) const;
    void edge(const std::string& from, const std::string& to, const std::vector<Point>& spline, Point tip,
              const Paint& paint);

    double height_;
    std::string dot_;
};

}  // namespace informer_sim::diagram
