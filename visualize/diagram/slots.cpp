#include "visualize/diagram/slots.hpp"

#include <algorithm>

#include "visualize/diagram/layout.hpp"

namespace informer_sim::diagram {
namespace {

double widthNeeded(const Part& part) {
    const double note = widthOf(shortened(part.note), font::smallProse);
    const std::string text = shortened(part.text);
    if (part.role == Role::Band) return widthOf(text, font::heading);
    if (part.role == Role::Panel) return std::max(widthOf(text, font::heading), note + metric::signRoom);
    if (part.role < Role::Card) return widthOf(text, font::smallProse);
    return metric::signRoom + widthOf(text, fontOf(part.role)) + (note > 0 ? note + 22 : 14);
}

// A newcomer goes right after the part that precedes it in its own frame.
void mergeParts(std::vector<Merged>& known, const std::vector<Part>& parts, std::size_t frame) {
    auto next = known.begin();
    for (const Part& part : parts) {
        auto found = std::find_if(known.begin(), known.end(), [&](const Merged& m) { return m.first->id == part.id; });
        if (found == known.end()) found = known.insert(next, {&part});
        found->frames.set(frame);
        found->width = std::max(found->width, widthNeeded(part));
        mergeParts(found->parts, part.parts, frame);
        next = found + 1;
    }
}

}  // namespace

std::vector<Merged> mergeScenes(const std::vector<Scene>& scenes) {
    std::vector<Merged> bands;
    for (std::size_t frame = 0; frame < scenes.size(); ++frame) mergeParts(bands, scenes[frame].bands, frame);
    return bands;
}

std::vector<Slot> slotsOf(const Merged& parent) {
    std::vector<const Merged*> waiting;
    waiting.reserve(parent.parts.size());
    for (const Merged& part : parent.parts) waiting.push_back(&part);
    std::stable_sort(waiting.begin(), waiting.end(), [](auto* a, auto* b) { return a->first->role < b->first->role; });

    std::vector<Slot> slots;
    for (const Merged* part : waiting) {
        const auto busy = [&](const Slot& slot) { return (slot.taken & part->frames).any(); };
        const auto ours = [&](const Slot& slot) { return slot.holders.front()->first->group == part->first->group; };
        // A remark goes under all that is shown with it.
        const auto from =
            part->first->role == Role::Remark ? std::find_if(slots.rbegin(), slots.rend(), busy).base() : slots.begin();
        auto slot = std::find_if(from, slots.end(), [&](const Slot& each) { return ours(each) && !busy(each); });
        if (slot == slots.end()) {
            const auto lastOfGroup = std::find_if(slots.rbegin(), slots.rend(), ours);
            slot = slots.emplace(lastOfGroup == slots.rend() ? slots.end() : lastOfGroup.base());
        }
        slot->taken |= part->frames;
        slot->holders.push_back(part);
    }
    return slots;
}

}  // namespace informer_sim::diagram
