#pragma once

#include <span>
#include <string_view>

namespace informer_sim {

// A file that is compiled into the program: everything under scenarios/ and visualize/player/web/.
struct Resource {
    std::string_view name;  // its path from the project's root
    std::string_view content;
};

// In order of name.
std::span<const Resource> resources();

}  // namespace informer_sim
