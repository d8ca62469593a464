#include "visualize/diagram/scene.hpp"

#include <algorithm>

#include "visualize/diagram/layout.hpp"

namespace informer_sim::diagram {
namespace {

Part* findPart(std::vector<Part>& parts, const std::string& id) {
    for (Part& part : parts) {
        if (Part* found = part.id == id ? &part : findPart(part.parts, id)) return found;
    }
    return nullptr;
}

class ScenePainter {
public:
    ScenePainter(const Layout& layout, Canvas& canvas) : places_(layout.places), canvas_(canvas) {}

    void paint(const Part& part) {
        const Rect rect = places_.at(part.id);
        const std::string text = shortened(part.text);
        if (part.role == Role::Card) {
            paintCard(part, rect);
            return;
        }
        if (part.role == Role::Panel && !text.empty()) {
            paintPanel(part, rect);
        } else if (!text.empty()) {
            canvas_.text(
                part.id, rect,
                part.role == Role::Band ? Label{text, font::heading} : Label{text, font::smallProse, colour::quiet});
        }
        if (part.role == Role::Panel) panels_.push_back(rect);
        for (const Part& inner : part.parts) paint(inner);
    }

    void paint(const Arrow& arrow) {
        if (arrow.route == Arrow::Route::Unseen) return;
        const Rect from = places_.at(arrow.from);
        const Rect to = places_.at(arrow.to);
        const Point end{to.left, levelOf(arrow.to)};
        Paint line = arrowPaint(arrow.mark);
        // Graphviz picks the order of edges, so a plain head could cover a marked one.
        line.headless = !pointedAt_.insert(arrow.to).second;
        if (arrow.route == Arrow::Route::Across) {
            canvas_.curve(arrow.from, arrow.to, {from.right(), levelOf(arrow.from)}, end, line);
            return;
        }
        const Rect panel = panelAround(to.centre());
        const double lane = panel.top - metric::betweenBands / 2;
        const Point start{from.centre().x, from.bottom()};
        if (arrow.route == Arrow::Route::Return) {
            const double x = to.centre().x;
            canvas_.elbows(arrow.from, arrow.to, {start, {start.x, lane}, {x, lane}, {x, to.top}}, line);
        } else {
            const double gutter = panel.left - 16;
            canvas_.elbows(arrow.from, arrow.to, {start, {start.x, lane}, {gutter, lane}, {gutter, end.y}, end}, line);
        }
    }

private:
    Rect panelAround(Point point) const {
        return *std::find_if(panels_.begin(), panels_.end(),
                             [&](const Rect& panel) { return point.x <= panel.right() && point.y <= panel.bottom(); });
    }

    // Arrows meet a panel at its title, and anything else at its middle.
    double levelOf(const std::string& id) const {
        const Rect rect = places_.at(id);
        return titled_.contains(id) ? rect.top + metric::panelHead / 2 : rect.centre().y;
    }

    void paintPanel(const Part& panel, Rect rect) {
        const Look& look = lookOf(panel.mark);
        const bool marked = !look.sign.empty();
        titled_.insert(panel.id);
        canvas_.box(
            panel.id, rect,
            {colour::panel, marked ? look.paint.line : colour::heading, marked ? 2.0 : 1.0, look.paint.dashed, true});
        const Rect line{rect.left + metric::padding, rect.top + 7, rect.width - 2 * metric::padding, 22};
        canvas_.text(panel.id + "#title", line, {shortened(panel.text), font::heading});
        const std::string note = (marked ? std::string(look.sign) + " " : "") + shortened(panel.note);
        canvas_.text(panel.id + "#note", {line.left, line.top + 19, line.width, 19},
                     {note, font::smallProse, marked ? colour::ink : colour::quiet});
    }

    void paintCard(const Part& card, Rect rect) {
        const auto all = [&](const auto& test) { return std::all_of(card.parts.begin(), card.parts.end(), test); };
        const bool onlyWords =
            all([](const Part& cell) { return cell.role == Role::Remark && cell.mark == Mark::Faint; });
        const bool absent = all([](const Part& cell) { return lookOf(cell.mark).paint.dashed; });
        canvas_.box(card.id, rect, onlyWords || absent ? Paint{} : Paint{colour::paper, colour::rule});
        // Marked cells go last, so that their outlines lie on top.
        for (const bool marked : {false, true}) {
            for (const Part& cell : card.parts) {
                if (lookOf(cell.mark).sign.empty() != marked) paintCell(cell, places_.at(cell.id));
            }
        }
    }

    void paintCell(const Part& cell, Rect rect) {
        const Look& look = lookOf(cell.mark);
        const std::string text = cell.text.empty() ? "\"\"" : shortened(cell.text);
        Paint paint = look.paint;
        if (cell.role == Role::Head && look.sign.empty()) paint = {colour::heading, colour::rule};
        if (cell.role == Role::Head && paint.fill == colour::paleBlue) paint.fill = colour::sky;
        canvas_.box(cell.id, rect, paint);
        const Rect words{rect.left + metric::signRoom, rect.top, rect.width - metric::signRoom - 8, rect.height};
        canvas_.text(cell.id + "#text", words, {text, fontOf(cell.role), look.ink});
        if (cell.mark == Mark::Removed) {
            canvas_.box(cell.id + "#strike", {words.left, rect.centre().y, widthOf(text, font::code), 0.8}, {look.ink});
        }
        if (!cell.note.empty()) {
            canvas_.text(
                cell.id + "#note", words,
                {shortened(cell.note), font::smallProse, look.sign.empty() ? colour::quiet : look.ink, Align::Right});
        }
        if (cell.number > 0) {
            canvas_.disc(cell.id + "#number", {rect.left + metric::signRoom / 2, rect.centre().y},
                         std::to_string(cell.number));
        } else if (!look.sign.empty()) {
            canvas_.text(cell.id + "#sign", {rect.left, rect.top, metric::signRoom, rect.height},
                         {std::string(look.sign), font::sign, look.ink, Align::Centre});
        }
    }

    const std::map<std::string, Rect>& places_;
    Canvas& canvas_;
    std::vector<Rect> panels_;
    std::set<std::string> titled_;
    std::set<std::string> pointedAt_;
};

}  // namespace

Part* Scene::find(const std::string& id) { return findPart(bands, id); }

bool Scene::visit(const std::string& id, std::size_t number) {
    Part* cell = find(id);
    if (cell == nullptr) return false;
    cell->number = number;
    if (!isWarning(cell->mark)) cell->mark = Mark::Path;
    return true;
}

void Scene::follow(const std::string& from, const std::string& to) {
    for (Arrow& arrow : arrows) {
        if (arrow.from == from && arrow.to == to && !isWarning(arrow.mark)) arrow.mark = Mark::Path;
    }
}

std::vector<std::string> drawScenes(const std::vector<Scene>& scenes) {
    const Layout layout(scenes);
    std::vector<Caption> captions;
    captions.reserve(scenes.size());
    for (const Scene& scene : scenes) captions.push_back(scene.caption);
    const Page page(layout.end, std::move(captions), layout.marks);

    std::vector<std::string> pictures;
    for (const Scene& scene : scenes) {
        Canvas canvas = page.begin(pictures.size());
        ScenePainter painter(layout, canvas);
        for (const Part& band : scene.bands) painter.paint(band);
        std::vector<Arrow> arrows = scene.arrows;
        std::stable_partition(arrows.begin(), arrows.end(),
                              [](const Arrow& arrow) { return !lookOf(arrow.mark).sign.empty(); });
        for (const Arrow& arrow : arrows) painter.paint(arrow);
        pictures.push_back(canvas.finish());
    }
    return pictures;
}

}  // namespace informer_sim::diagram
