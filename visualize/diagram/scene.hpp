#pragma once

#include <string>
#include <vector>

#include "visualize/diagram/page.hpp"

namespace informer_sim::diagram {

// From the outside in: bands go down the page, panels and their columns across, cards and their cells down.
enum class Role : std::uint8_t {
    Band,
    Panel,
    Column,     // its cards are stacked from the top
    Following,  // a column whose cards sit level with what their arrows join
    Card,
    Head,    // the three kinds of cell: a card's heading,
    Row,     // an entry,
    Remark,  // and our own words, such as "+3 more"
};

// What a picture shows, with no thought of where. Parts with the same id in two frames get the same place.
struct Part {
    Role role = Role::Row;
    std::string id{};
    std::string text{};
    std::string note{};
    Mark mark = Mark::Plain;
    std::size_t number = 0;  // of the caption's step that is about this cell
    std::string group{};     // cards of one group stay together
    std::size_t lanes = 1;   // how many cards a column holds side by side
    std::vector<Part> parts{};

    // The reference lasts until the next part is added here.
    Part& add(Part part) { return parts.emplace_back(std::move(part)); }
    Part& addRemark(std::string words, Mark how = Mark::Faint) {
        return add({Role::Remark, id + "#remark", std::move(words), {}, how});
    }
};

struct Arrow {
    enum class Route : std::uint8_t {
        Across,  // to a part on the right
        Unseen,  // only keeps the two level
        Below,   // from a band above, to a cell
        Return,  // from the end of one band to the start of the next
    };
    std::string from;
    std::string to;
    Mark mark = Mark::Plain;
    Route route = Route::Across;
};

struct Scene {
    Caption caption{};
    std::vector<Part> bands{};
    std::vector<Arrow> arrows{};

    // The part with this id, or null.
    Part* find(const std::string& id);
    // Puts a cell on the path and numbers it, unless the number is 0. Returns whether the scene has that cell.
    bool visit(const std::string& id, std::size_t number);
    // Puts an arrow on the path. Both leave a warning as it is.
    void follow(const std::string& from, const std::string& to);
};

// The frames of one drawing, in DOT.
std::vector<std::string> drawScenes(const std::vector<Scene>& scenes);

}  // namespace informer_sim::diagram
