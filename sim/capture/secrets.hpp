#pragma once

#include <optional>
#include <string>

#include "core/object/object.hpp"

namespace informer_sim {

// The object's JSON with each Secret value replaced by REDACTED, in the annotations that copy them too.
// Nothing if it holds none. `kind` is empty if the capture does not give it, and then any `data` counts.
std::optional<std::string> withoutSecrets(const Object& object, Name kind);

}  // namespace informer_sim
