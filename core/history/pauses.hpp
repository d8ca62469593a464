#pragma once

#include <vector>

#include "core/cache/change.hpp"
#include "core/object/containers.hpp"

namespace informer_sim {

// Which stages of one informer the script is holding.
struct Pauses {
    bool watch = false;
    bool queue = false;
    bool handlers = false;
    std::vector<Name> exceptions;  // handlers that are the opposite of `handlers`

    bool holds(Stage stage, Name handler = {}) const {
        if (stage == Stage::Handlers) return handlers != contains(exceptions, handler);
        return stage == Stage::Watch ? watch : queue;
    }

    // For each handler the latest word wins, whether it named that handler or all of them.
    void set(Stage stage, Name handler, bool paused) {
        if (stage != Stage::Handlers) {
            (stage == Stage::Watch ? watch : queue) = paused;
        } else if (handler.empty()) {
            handlers = paused;
            exceptions.clear();
        } else {
            std::erase(exceptions, handler);
            if (paused != handlers) exceptions.push_back(handler);
        }
    }
};

}  // namespace informer_sim
