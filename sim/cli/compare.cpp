#include <deque>

#include "sim/cli/inputs.hpp"
#include "sim/engine/run.hpp"
#include "visualize/text/comparison.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

// An expectation may name an index that another client refused to add, so they are not even evaluated.
void blankExpectations(Node& step) {
    if (step.find("expect") != nullptr) {
        step = Node::map();
        step.add("say", Node::string("an expectation"));
    }
    for (Node& field : step.items) {
        if (field.key != "steps") continue;
        for (Node& inner : field.items) blankExpectations(inner);
    }
}

int compareCommand(const Arguments& arguments) {
    Scenario scenario = loadScenario(arguments.operands.front());
    std::vector<std::string> names;
    for (const Client& client : clients()) names.emplace_back(client.name);
    Comparison comparison(names);
    std::deque<Run> runs;
    std::vector<std::string> notes;
    for (const std::string& name : names) {
        const RunInfo info = scenario.runInfo(name);
        if (info.bugs != scenario.bugs) notes.push_back(unusedBugsNote(scenario.bugs, name));
        runs.emplace_back(scenario, info, std::vector<Observer*>{&comparison.witness(runs.size())});
    }

    for (Step& step : scenario.steps) {
        const std::string text = step.summary();
        if (step.verb == Verb::Expect) step.verb = Verb::Say;
        blankExpectations(step.source);
        for (Run& run : runs) run.perform(step);
        comparison.endStep(text);
    }
    std::vector<std::vector<std::string>> broken;
    broken.reserve(runs.size());
    for (Run& run : runs) broken.push_back(run.finish().findings.brokenNames());

    if (arguments.wantsJson()) {
        printJson(comparison.json(broken, notes));
        return exit_code::Held;
    }
    print(painted(scenario.title.empty() ? scenario.name : scenario.title, Tone::Strong) + "\n");
    for (const std::string& note : notes) print(hanging("", 0, note, Tone::Warning));
    print(comparison.text(broken, !arguments.has("all")));
    return exit_code::Held;
}

const Registration compareRegistration(100, [] {
    return Command{.name = "compare",
                   .operands = "SCENARIO",
                   .summary = "Run a scenario under all three clients and show where they differ",
                   .details =
                       "Queue, cache and handler calls are compared at the end of each step, so pause the queue\n"
                       "to see its deltas. The scenario's expectations are ignored, and so is Java's lack of the\n"
                       "`initial` flag. Differences are the result: they do not change the exit status.",
                   .examples = {"compare ghost", "compare two-queues --output json"},
                   .options = {{"all", "", "show every line of a long difference"}, option::output()},
                   .run = compareCommand};
});

}  // namespace
}  // namespace informer_sim
