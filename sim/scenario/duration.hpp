#pragma once

#include <string_view>

#include "core/cache/change.hpp"

namespace informer_sim {

// The virtual clock stops here, well short of overflowing.
constexpr Duration longestDuration = std::chrono::years(100);

// Go's syntax: 30s, 1h30m, 1.5h, 0. Throws InputError.
Duration parseDuration(std::string_view text);

}  // namespace informer_sim
