#include "visualize/diagram/canvas.hpp"

#include <fmt/format.h>

#include <cmath>
#include "visualize/text/escapes.hpp"

namespace informer_sim::diagram {
namespace {

constexpr double pointsPerInch = 72;
constexpr double arrowhead = 8;

std::string_view familyOf(Face face) {
    if (face == Face::Code) return "DejaVu Sans Mono,Menlo,Consolas,monospace";
    return face == Face::Bold ? "Helvetica-Bold" : "Helvetica";
}

// Graphviz reads backslash escapes and HTML entities in a label.
std::string dotEscaped(std::string_view text) {
    return withEscapes(legible(text), {{'"', "\\\""}, {'\\', "\\\\"}, {'&', "&amp;"}});
}

std::string labelAttributes(const Label& label) {
    constexpr std::array<std::string_view, 3> lineEnds{"\\l", "", "\\r"};
    return fmt::format(R"(label="{}{}", fontname="{}", fontsize={}, fontcolor="{}", margin="{:.3f},0")",
                       dotEscaped(label.text), lineEnds.at(code(label.align)), familyOf(label.font.face),
                       label.font.size, label.ink, label.indent / pointsPerInch);
}

// The point that far from one corner on the way to the next, and at most half way.
Point towards(Point from, Point to, double distance) {
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const double share = length <= 2 * distance ? 0.5 : distance / length;
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

}  // namespace

std::string partId(std::string_view parent, std::string_view name) {
    constexpr std::size_t longest = 120;
    std::string id = fmt::format("{}:", parent);
    for (const char byte : name.substr(0, longest)) {
        const bool plain = std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '/' || byte == '.' ||
                           byte == '_' || (byte == '-' && id.back() != '-');
        id += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return name.size() > longest ? fmt::format("{}~{:x}", id, std::hash<std::string_view>()(name)) : id;
}

Canvas::Canvas(Rect page) : height_(page.bottom()) {
    // nop2 is the engine of `neato -n2`. Naming it here lets plain `dot` draw the file.
    dot_ =
        "digraph informer {\n"
        "  graph [layout=nop2, outputorder=nodesfirst, pad=0];\n"
        "  node [shape=box, fixedsize=true, label=\"\"];\n";
    box("page", page, {.fill = colour::paper});
}

std::string Canvas::at(Point point) const { return fmt::format("{:.1f},{:.1f}", point.x, height_ - point.y); }

void Canvas::box(const std::string& id, Rect rect, const Paint& paint, const Label& label) {
    dot_ += fmt::format(R"(  "{}" [pos="{}", width={:.3f}, height={:.3f}, )", id, at(rect.centre()),
                        rect.width / pointsPerInch, rect.height / pointsPerInch);
    if (paint.fill == colour::none && paint.line == colour::none) {
        dot_ += "shape=plaintext";
    } else {
        dot_ += fmt::format(R"(style="filled{}{}", fillcolor="{}", color="{}", penwidth={})",
                            paint.rounded ? ",rounded" : "", paint.dashed ? ",dashed" : "", paint.fill,
                            paint.line == colour::none ? paint.fill : paint.line,
                            paint.line == colour::none ? 0 : paint.weight);
    }
    dot_ += label.text.empty() ? "];\n" : fmt::format(", {}];\n", labelAttributes(label));
}

void Canvas::text(const std::string& id, Rect rect, const Label& label) {
    // Graphviz centres the whole line, descenders included, which looks too high.
    rect.top += 1;
    box(id, rect, {}, label);
}

void Canvas::disc(const std::string& id, Point centre, const std::string& number) {
    dot_ += fmt::format(
        "  \"{}\" [pos=\"{}\", shape=circle, fixedsize=shape, width=0.24, style=filled, fillcolor=\"{}\", "
        "color=\"{}\", {}];\n",
        id, at(centre), colour::green, colour::green,
        labelAttributes({number, font::sign, colour::paper, Align::Centre}));
}

void Canvas::edge(const std::string& from, const std::string& to, const std::vector<Point>& spline, Point tip,
                  const Paint& paint) {
    std::string route = "e," + at(tip);
    for (const Point point : spline) route += " " + at(point);
    dot_ += fmt::format("  \"{}\" -> \"{}\" [pos=\"{}\", color=\"{}\", penwidth={}, style={}, arrowsize=0.7{}];\n",
                        from, to, route, paint.line, std::min(paint.weight, 2.0), paint.dashed ? "dashed" : "solid",
                        paint.headless ? ", arrowhead=none" : "");
}

void Canvas::curve(const std::string& from, const std::string& to, Point start, Point end, const Paint& paint) {
    const Point base{end.x - arrowhead, end.y};
    const double middle = (start.x + base.x) / 2;
    edge(from, to, {start, {middle, start.y}, {middle, end.y}, base}, {end.x - 1, end.y}, paint);
}

void Canvas::elbows(const std::string& from, const std::string& to, const std::vector<Point>& corners,
                    const Paint& paint) {
    constexpr double radius = 8;
    std::vector<Point> spline{corners.front()};
    const auto straightTo = [&](Point next) { spline.insert(spline.end(), {Point(spline.back()), next, next}); };
    for (std::size_t turn = 1; turn + 1 < corners.size(); ++turn) {
        const Point corner = corners[turn];
        straightTo(towards(corner, corners[turn - 1], radius));
        spline.insert(spline.end(), {corner, corner, towards(corner, corners[turn + 1], radius)});
    }
    const Point lastTurn = corners[corners.size() - 2];
    straightTo(towards(corners.back(), lastTurn, arrowhead));
    edge(from, to, spline, towards(corners.back(), lastTurn, 1), paint);
}

}  // namespace informer_sim::diagram
