#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/cache/query.hpp"
#include "core/history/history.hpp"

namespace informer_sim {

// The most pictures that can share one layout.
constexpr std::size_t mostFrames = 500;

// What a picture is narrowed to. An empty name narrows nothing.
struct Focus {
    Name informer{};
    Name index{};
    Name key{};
    std::size_t limit = 0;               // how much to show before folding; 0 for what suits a slide
    std::optional<std::string> title{};  // in place of the run's; an empty one leaves the heading out
};

struct View {
    std::string_view name;
    std::string_view about;
    // One picture in DOT for each position. Positions ascend, and their pictures share one layout.
    std::vector<std::string> (*draw)(const History& history, std::span<const Seq> positions, const Focus& focus);
};

// The first is the default.
std::span<const View> views();

// The path that a query took through the maps, in DOT. `answer` is what that informer's store gave in `state`.
std::string drawLookup(const History& history, const State& state, Name informer, const Query& query,
                       const Answer& answer);

// The format that a file's ending asks for: dot, svg, png or pdf. Throws InputError for any other.
std::string pictureFormat(const std::filesystem::path& file);

// Pictures in DOT, as the contents of files in that format. Throws EnvironmentError if Graphviz is missing or fails.
std::vector<std::string> renderPictures(std::vector<std::string> pictures, const std::string& format);

// For one picture: writeFile(file, renderPicture(dot, file)).
inline std::string renderPicture(std::string picture, const std::filesystem::path& file) {
    return renderPictures({std::move(picture)}, pictureFormat(file)).front();
}

}  // namespace informer_sim
