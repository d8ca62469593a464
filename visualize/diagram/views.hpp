#pragma once

#include "visualize/diagram/diagram.hpp"

namespace informer_sim::diagram {

// Each is a View::draw, in a file of its own.
std::vector<std::string> drawIndex(const History& history, std::span<const Seq> positions, const Focus& focus);
std::vector<std::string> drawMaps(const History& history, std::span<const Seq> positions, const Focus& focus);
std::vector<std::string> drawPipeline(const History& history, std::span<const Seq> positions, const Focus& focus);
std::vector<std::string> drawSequence(const History& history, std::span<const Seq> positions, const Focus& focus);

}  // namespace informer_sim::diagram
