#include <fmt/format.h>

#include "core/object/errors.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/questions.hpp"
#include "visualize/diagram/diagram.hpp"
#include "visualize/text/lookup.hpp"
#include "visualize/text/position.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

void answerQuery(const History& history, const State& state, const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.operands;
    const Query query{words[1], {words.begin() + 2, words.end()}, arguments.text("via")};
    const InformerState& informer = state.informer(arguments.text("informer"));
    const Answer answer = ask(informer.store, state.profile, query);
    if (arguments.has("out")) {
        const std::string file = arguments.text("out");
        refuseToOverwrite(file, {words.front()});
        writeFile(file, renderPicture(drawLookup(history, state, informer.name, query, answer), file));
    }
    if (arguments.wantsJson()) return printJson(lookupJson(query, answer, informer, state.seq));
    print(positionText(history, state) + "\n" + lookupText(query, answer, informer.store));
}

namespace {

// The call is the user's own, so a refusal is a mistake in the command, and no failure of the run.
int queryCommand(const Arguments& arguments) {
    try {
        return askAtPosition(answerQuery, arguments);
    } catch (const Refusal& refusal) {
        throw InputError(fmt::format("refused: {}", refusal.what()));
    }
}

const Registration queryRegistration(50, [] {
    std::string details = "A scenario may stand in place of the journal. The calls:";
    for (const QueryCall& call : queryCalls()) {
        details += fmt::format("\n  {}{}{}", call.name, call.arguments.empty() ? "" : " ", call.arguments);
    }
    return Command{
        .name = "query",
        .operands = "JOURNAL CALL [ARG...]",
        .fewestOperands = 2,
        .mostOperands = Command::any,
        .summary = "Read the cache at a position, and show the lookup's path through the maps",
        .details = details,
        .examples = {"query three-maps byIndex byNodeName worker-a",
                     "query rollout.db --step 20 lister.list shop app=web --out lookup.svg"},
        .options = withPositionOptions({{"via", "INDEX", "for a lister call: a Java Lister built on this index"},
                                        {"out", "FILE", "also draw the path: .dot, .svg, .png or .pdf"}}),
        .run = queryCommand};
});

}  // namespace
}  // namespace informer_sim
