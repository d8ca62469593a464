#include <fmt/format.h>

#include "sim/cli/questions.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/position.hpp"
#include "visualize/text/state_view.hpp"
#include "visualize/text/stats.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

void answerShow(const History& history, const State& state, const Arguments& arguments) {
    const Selection selection{arguments.text("informer"), arguments.text("index"), arguments.text("key"),
                              !arguments.has("all")};
    const bool stats = arguments.has("stats");
    if (!arguments.wantsJson()) {
        const std::string body = stats ? "\n" + statsText(state, selection.informer) : stateText(state, selection);
        print(positionText(history, state) + body);
    } else if (stats) {
        printJson(fmt::format("{{\"seq\": {}, \"stats\": {}}}\n", state.seq,
                              compactJson(statsJson(state, selection.informer))));
    } else {
        printStateJson(history, state, selection);
    }
}

namespace {

const Registration showRegistration(40, [] {
    return Command{
        .name = "show",
        .operands = "JOURNAL",
        .summary = "Print the watch, queue, cache and handlers at a position",
        .details =
            "A scenario may stand in place of the journal. Stale items and misfiled keys are marked.\n"
            "Text folds long lists; JSON never does.",
        .examples = {"show three-maps", "show ghost.db --step 4 --output json", "show rollout.db --stats"},
        .options = withPositionOptions({{"index", "NAME", "only this index"},
                                        {"key", "KEY", "only this key, with its whole object"},
                                        {"all", "", "fold nothing"},
                                        {"stats", "", "weigh the cache: objects, bytes, buckets and fields"}}),
        .run = [](const Arguments& arguments) { return askAtPosition(answerShow, arguments); }};
});

}  // namespace
}  // namespace informer_sim
