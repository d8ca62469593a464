#pragma once

#include "sim/capture/decoder.hpp"
#include "sim/scenario/encoding.hpp"

namespace informer_sim {

// Reads one capture to its end, holding no more of its text than one object. Each document reaches
// the decoder as soon as it is whole. Errors are InputErrors, and LineErrors where a line is known.
void frameCapture(ReadBytes read, Decoder& decoder);

// The two notations that `frameCapture` chooses between.
void frameJson(Window& window, Decoder& decoder);
void frameYaml(Window& window, Decoder& decoder);

// Throws LineError if one object's text has grown past the limit.
void limitObjectSize(std::size_t bytes, std::size_t line);

}  // namespace informer_sim
