#include "visualize/diagram/views.hpp"

#include <array>

namespace informer_sim {

std::span<const View> views() {
    static constexpr std::array table{
        View{"index", "Index name, value, set of keys and item, with what the step changed", diagram::drawIndex},
        View{"maps", "indexers, indices and items, with the steps that index one object", diagram::drawMaps},
        View{"pipeline", "Server, watch, reflector, queue, store and handlers, with what is stale",
             diagram::drawPipeline},
        View{"sequence", "Who told whom what, over time", diagram::drawSequence},
    };
    return table;
}

}  // namespace informer_sim
