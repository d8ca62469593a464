#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/cache/delta.hpp"

namespace informer_sim {

// The short forms that expectations, narration and diagrams share.
std::string notation(const Object& object);  // shop/cart@101, or null
std::string notation(const Delta& delta);    // Deleted shop/cart@101 tombstone
std::string notation(const Call& call);      // update shop/cart@101->102
std::string notation(Duration duration);     // 1h30m, in Go's syntax

// The short form of each object, delta or call.
template <typename Range>
std::vector<std::string> notations(const Range& range) {
    std::vector<std::string> lines;
    lines.reserve(range.size());
    for (const auto& each : range) lines.push_back(notation(each));
    return lines;
}

std::string_view nameOf(EventType type);  // ADDED
std::string_view nameOf(DeltaType type);  // Added
std::string_view nameOf(Op op);           // add
std::string_view nameOf(Stage stage);     // watch
std::string_view nameOf(Kind kind);       // index-defined

// Whether a Change's kind and type are members of their enumerations.
bool isKnown(Kind kind, std::uint8_t type);

}  // namespace informer_sim
