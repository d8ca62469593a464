#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// A scenario to open in the player: a lesson, a bug, an exercise, or the user's own.
struct Material {
    std::string path;      // of its page, without the ending: lessons/01-three-maps
    std::string fileName;  // for messages
    std::string text;
    std::string key{};  // an exercise has these two
    std::string solution{};

    std::string_view group() const { return std::string_view(path).substr(0, path.find('/')); }
    std::string stem() const { return path.substr(path.find('/') + 1); }
    Scenario scenario() const { return parseScenario(text, fileName); }
};

// The built-in lessons, exercises and bugs, in order of path.
std::span<const Material> builtInMaterial();

// An exercise's `about` holds the goal, and then a paragraph that starts with "Hint:".
struct Assignment {
    explicit Assignment(std::string_view about);
    std::string goal;
    std::string hint;
};

}  // namespace informer_sim
