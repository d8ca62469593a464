#pragma once

#include <bitset>
#include <vector>

#include "visualize/diagram/diagram.hpp"
#include "visualize/diagram/scene.hpp"

namespace informer_sim::diagram {

// One part as all the frames together have it.
struct Merged {
    const Part* first = nullptr;  // as it first appears
    std::bitset<mostFrames> frames{};
    double width = 0;  // the most that its own text needs
    std::vector<Merged> parts{};
};

// The bands of all the scenes, which must outlive the result.
std::vector<Merged> mergeScenes(const std::vector<Scene>& scenes);

// A place that parts take turns at.
struct Slot {
    std::bitset<mostFrames> taken{};
    std::vector<const Merged*> holders{};
};

// Gives each of a column's cards, or each of a card's cells, the first slot that is free whenever it is shown.
std::vector<Slot> slotsOf(const Merged& parent);

}  // namespace informer_sim::diagram
