#include "sim/engine/run.hpp"

#include "sim/cli/inputs.hpp"
#include "sim/cli/outcome.hpp"

namespace informer_sim {
namespace {

int runCommand(const Arguments& arguments) {
    const Scenario scenario = loadScenario(arguments.operands.front());
    const RunInfo info = scenario.runInfo(arguments.text("client"));
    Recording recording(arguments, info);
    Run run(scenario, info, recording.observers());
    recording.follow(run.audit());
    try {
        const Outcome outcome = run.all();
        Verdict verdict{info, run.audit(), outcome.expectations};
        for (const Failure& failure : outcome.failures) {
            verdict.failures.push_back({failure.step, failure.line, failure.message, failure.difference});
        }
        if (outcome.failures.size() == Outcome::keptFailures)
            verdict.notes.emplace_back("There may be more failures than these.");
        if (info.bugs != scenario.bugs) verdict.notes.push_back(unusedBugsNote(scenario.bugs, info.client));
        return recording.finish(verdict);
    } catch (const InputError&) {
        // What led up to the step that cannot be run is still worth reading.
        recording.flushNarration();
        throw;
    }
}

const Registration runRegistration(10, [] {
    return Command{.name = "run",
                   .operands = "SCENARIO",
                   .summary = "Run a scenario: narrate it, check it and keep its journal",
                   .details =
                       "SCENARIO is a file, - for standard input, or a built-in lesson; see `list lessons`.\n"
                       "The number before each line is that change's position, for --at in other commands.",
                   .examples = {"run three-maps", "run ghost.yaml --client java --journal ghost.db"},
                   .options = withRecordingOptions({option::client()}),
                   .run = runCommand};
});

}  // namespace
}  // namespace informer_sim
