#include "visualize/text/why.hpp"

#include "core/object/errors.hpp"
#include "sim/cli/questions.hpp"
#include "visualize/text/position.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

void answerWhy(const History& history, const State& state, const Arguments& arguments) {
    const Name informer = state.informer(arguments.text("informer")).name;
    const Name key = arguments.operands[1];
    if (key.empty())
        throw InputError("the key is empty; give namespace/name, or the name alone if there is no namespace");
    const std::vector<Reason> reasons = why(history, informer, key, state);
    if (arguments.wantsJson()) return printJson(reasonsJson(reasons, informer, key, state.seq));
    print(positionText(history, state) + "\n" + reasonsText(reasons));
}

namespace {

const Registration whyRegistration(60, [] {
    return Command{.name = "why",
                   .operands = "JOURNAL KEY",
                   .fewestOperands = 2,
                   .mostOperands = 2,
                   .summary = "Give the chain of causes behind a key's state",
                   .details =
                       "KEY is namespace/name. It may be cached, absent, stale or a ghost. A scenario may stand in\n"
                       "place of the journal.",
                   .examples = {"why three-maps payments/checkout", "why ghost.db shop/cart --step 6"},
                   .options = withPositionOptions({}),
                   .run = [](const Arguments& arguments) { return askAtPosition(answerWhy, arguments); }};
});

}  // namespace
}  // namespace informer_sim
