#include "visualize/diagram/layout.hpp"

#include <algorithm>
#include <cmath>

#include "visualize/diagram/slots.hpp"

namespace informer_sim::diagram {
namespace {

constexpr double betweenCards = 8;
constexpr double betweenGroups = 32;
constexpr double betweenColumns = 40;

double heightOfCard(const Merged& card) { return metric::cell * static_cast<double>(slotsOf(card).size()); }

double heightOfSlot(const Slot& slot) {
    double height = 0;
    for (const Merged* card : slot.holders) height = std::max(height, heightOfCard(*card));
    return height;
}

double widestText(const Merged& part) {
    double width = part.width;
    for (const Merged& inner : part.parts) width = std::max(width, widestText(inner));
    return std::ceil(width);
}

double widthOfColumn(const Merged& column) {
    return (widestText(column) + betweenCards) * static_cast<double>(column.first->lanes) - betweenCards;
}

double widthOfPanel(const Merged& panel) {
    double width = -betweenColumns;
    for (const Merged& column : panel.parts) width += widthOfColumn(column) + betweenColumns;
    return std::ceil(std::max(width, panel.width)) + 2 * metric::padding;
}

void collectMarks(const std::vector<Part>& parts, std::set<Mark>& marks) {
    for (const Part& part : parts) {
        marks.insert(part.mark);
        collectMarks(part.parts, marks);
    }
}

class Placer {
public:
    Placer(const std::vector<Scene>& scenes, Layout& layout) : layout_(layout), places_(layout.places) {
        for (const Scene& scene : scenes) {
            for (const Arrow& arrow : scene.arrows) {
                if (arrow.route != Arrow::Route::Across && arrow.route != Arrow::Route::Unseen) continue;
                links_.insert({{arrow.from, arrow.to}, {arrow.to, arrow.from}});
            }
        }
    }

    void placeBands(const std::vector<Merged>& bands) {
        // Panels line up with those of the other bands that have as many.
        std::map<std::pair<std::size_t, std::size_t>, double> widest;
        for (const Merged& band : bands) {
            for (std::size_t at = 0; at < band.parts.size(); ++at) {
                double& width = widest[{band.parts.size(), at}];
                width = std::max(width, widthOfPanel(band.parts[at]));
            }
        }
        double top = Page::bodyTop;
        for (const Merged& band : bands) {
            places_[band.first->id] = {Page::margin, top, band.width + 8, metric::bandHead - 4};
            top += band.first->text.empty() ? 0 : metric::bandHead;
            double left = Page::margin;
            for (std::size_t at = 0; at < band.parts.size(); ++at) {
                const Merged& panel = band.parts[at];
                placeAcross(panel, {left, top, widest[{band.parts.size(), at}], 0});
                layout_.end.x = std::max(layout_.end.x, places_[panel.first->id].right());
                left = places_[panel.first->id].right() + gapAfter(band, at);
            }
            layout_.end.y = placeDown(band, top);
            top = layout_.end.y + metric::betweenBands;
        }
    }

private:
    // Arrows between panels need room to bend.
    double gapAfter(const Merged& band, std::size_t at) const {
        if (links_.empty()) return 12;
        const bool fansIn =
            at + 2 == band.parts.size() && band.parts.back().parts.front().first->role == Role::Following;
        return fansIn ? 72 : 36;
    }

    void placeAcross(const Merged& panel, Rect rect) {
        places_[panel.first->id] = rect;
        const double spare = (rect.width - 2 * metric::padding + betweenColumns);
        double needed = 0;
        for (const Merged& column : panel.parts) needed += widthOfColumn(column) + betweenColumns;
        double left = rect.left + metric::padding;
        for (const Merged& column : panel.parts) {
            const double width = widthOfColumn(column) + (spare - needed) / static_cast<double>(panel.parts.size());
            const double top = rect.top + (panel.first->text.empty() ? 0 : metric::panelHead);
            places_[column.first->id] = {left, top, width, column.first->text.empty() ? 0 : metric::columnHead};
            left += width + betweenColumns;
        }
    }

    // Returns the band's bottom.
    double placeDown(const Merged& band, double top) {
        std::vector<const Merged*> columns;
        for (const Merged& panel : band.parts) {
            for (const Merged& column : panel.parts) columns.push_back(&column);
        }
        // Outwards from the first stacked column, so that each follows one that has its place.
        const auto spine =
            std::find_if(columns.begin(), columns.end(), [](auto* c) { return c->first->role == Role::Column; });
        std::reverse(columns.begin(), spine == columns.end() ? spine : spine + 1);
        bottom_ = top;
        for (const Merged* column : columns) column->first->role == Role::Column ? stack(*column) : follow(*column);
        if (!band.parts.front().first->text.empty()) bottom_ += metric::padding;
        for (const Merged& panel : band.parts) places_[panel.first->id].height = bottom_ - top;
        return bottom_;
    }

    void placeCards(const Slot& slot, Rect rect) {
        for (const Merged* card : slot.holders) {
            places_[card->first->id] = {rect.left, rect.top, rect.width, heightOfCard(*card)};
            double top = rect.top;
            for (const Slot& row : slotsOf(*card)) {
                for (const Merged* cell : row.holders)
                    places_[cell->first->id] = {rect.left, top, rect.width, metric::cell};
                top += metric::cell;
            }
            bottom_ = std::max(bottom_, top);
        }
    }

    // Cards go across the lanes, then down.
    void stack(const Merged& column) {
        const Rect head = places_[column.first->id];
        const double pitch = (head.width + betweenCards) / static_cast<double>(column.first->lanes);
        double top = 0;
        double next = head.bottom();
        std::size_t lane = 0;
        const std::string* group = nullptr;
        for (const Slot& slot : slotsOf(column)) {
            const std::string* former = std::exchange(group, &slot.holders.front()->first->group);
            if (former != nullptr && *former != *group) {
                next += former->empty() ? 0 : betweenGroups - betweenCards;
                lane = 0;
            }
            if (lane == 0) top = next;
            placeCards(slot, {head.left + pitch * static_cast<double>(lane), top, pitch - betweenCards});
            next = std::max(next, top + heightOfSlot(slot) + betweenCards);
            lane = (lane + 1) % column.first->lanes;
        }
    }

    // Where a slot's top would be if its arrows ran level. One with no arrows goes last.
    double wantedTop(const Slot& slot) const {
        double sum = 0;
        double count = 0;
        for (const Merged* card : slot.holders) {
            for (const Merged& cell : card->parts) {
                const std::string& id = cell.first->id;
                for (auto link = links_.lower_bound({id, ""}); link != links_.end() && link->first == id; ++link) {
                    const auto other = places_.find(link->second);
                    if (other == places_.end()) continue;
                    sum += other->second.centre().y;
                    ++count;
                }
            }
        }
        return count == 0 ? HUGE_VAL : sum / count - metric::cell / 2;
    }

    void follow(const Merged& column) {
        const Rect head = places_[column.first->id];
        const std::vector<Slot> slots = slotsOf(column);
        std::multimap<double, const Slot*> byWish;
        for (const Slot& slot : slots) byWish.emplace(wantedTop(slot), &slot);

        // Slots that would overlap join into a run, which sits at the mean of their wishes.
        struct Run {
            double top;
            double height;
            std::vector<const Slot*> slots;
        };
        std::vector<Run> runs;
        const double floor = bottom_ + betweenCards + metric::cell;
        for (const auto& [wish, slot] : byWish) {
            const double end = runs.empty() ? head.bottom() : runs.back().top + runs.back().height;
            Run run{std::isinf(wish) ? end : wish, heightOfSlot(*slot) + betweenCards, {slot}};
            for (;; runs.pop_back()) {
                run.top = std::max(head.bottom(), std::min(run.top, floor - run.height));
                if (runs.empty() || runs.back().top + runs.back().height <= run.top) break;
                Run& above = runs.back();
                const auto share =
                    static_cast<double>(run.slots.size()) / static_cast<double>(run.slots.size() + above.slots.size());
                run.top = above.top + (run.top - above.height - above.top) * share;
                run.height += above.height;
                run.slots.insert(run.slots.begin(), above.slots.begin(), above.slots.end());
            }
            runs.push_back(std::move(run));
        }
        for (Run& run : runs) {
            for (const Slot* slot : run.slots) {
                placeCards(*slot, {head.left, run.top, head.width});
                run.top += heightOfSlot(*slot) + betweenCards;
            }
        }
    }

    Layout& layout_;
    std::map<std::string, Rect>& places_;
    std::set<std::pair<std::string, std::string>> links_;  // each arrow, both ways round
    double bottom_ = 0;                                    // of the band that is being placed
};

}  // namespace

Layout::Layout(const std::vector<Scene>& scenes) : end{0, Page::bodyTop} {
    for (const Scene& scene : scenes) collectMarks(scene.bands, marks);
    Placer(scenes, *this).placeBands(mergeScenes(scenes));
}

}  // namespace informer_sim::diagram
