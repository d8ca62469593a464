#pragma once

// nlohmann/json is a heavy header: include this file from source files only.
#include <nlohmann/json.hpp>
#include <string>

namespace informer_sim {

using JsonTree = nlohmann::ordered_json;

// Bytes that are not UTF-8, as a file's name or a request may have, are replaced.
inline std::string compactJson(const JsonTree& tree) {
    return tree.dump(-1, ' ', false, JsonTree::error_handler_t::replace);
}

// The same, indented and ending in a line break.
inline std::string jsonDocument(const JsonTree& tree) {
    return tree.dump(2, ' ', false, JsonTree::error_handler_t::replace) + "\n";
}

}  // namespace informer_sim
