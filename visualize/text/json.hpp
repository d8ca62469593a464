#pragma once

// nlohmann/json is a heavy header: include this file from source files only.
#include <nlohmann/json.hpp>
#include <string>

namespace informer_sim {

using JsonTree = nlohmann::ordered_json;

// Indented, and ending in a line break. Bytes that are not UTF-8, as a file's name may have, are replaced.
inline std::string jsonDocument(const JsonTree& tree) {
    return tree.dump(2, ' ', false, JsonTree::error_handler_t::replace) + "\n";
}

}  // namespace informer_sim
