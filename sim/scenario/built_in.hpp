#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace informer_sim {

// A scenario that is compiled in.
struct BuiltIn {
    std::string name;   // its path under scenarios/, without the ending: lessons/01-three-maps
    std::string group;  // the first folder: lessons
    std::string stem;   // the rest: 01-three-maps
    std::string_view text;

    // Its name, its stem, its stem without the number, or a lesson's number.
    bool answersTo(std::string_view typed) const;
};

// The lessons first, and otherwise in order of name.
std::vector<BuiltIn> builtIns();

}  // namespace informer_sim
