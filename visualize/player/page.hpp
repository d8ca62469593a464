#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace informer_sim {

// The player as one HTML file that needs no other. `data` is a PageData of web/types.d.ts.
std::string playerPage(const nlohmann::ordered_json& data);

// A file of visualize/player/web, with each {{name}} in it replaced. What goes in is not searched again.
std::string webFile(std::string_view name, const std::map<std::string_view, std::string>& slots = {});

}  // namespace informer_sim
