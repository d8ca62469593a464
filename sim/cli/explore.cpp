#include <fmt/format.h>

#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/jobs.hpp"
#include "sim/explore/report.hpp"
#include "sim/explore/search.hpp"
#include "sim/explore/shrink.hpp"
#include "sim/scenario/duration.hpp"
#include "sim/scenario/steps.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

Freedoms freedomsOf(const Arguments& arguments) {
    constexpr std::uint64_t mostFaults = 1000;
    const std::vector<std::string> allowed = arguments.all("allow");
    for (const std::string& fault : allowed) {
        if (fault != "drop" && fault != "restart") throw InputError(unknownWord("fault", fault, {"drop", "restart"}));
    }
    const Freedoms freedoms{.faults = arguments.number("faults", Freedoms().faults),
                            .drops = contains(allowed, "drop"),
                            .restarts = contains(allowed, "restart"),
                            .slowHandlers = arguments.has("slow-handlers")};
    if (freedoms.faults > mostFaults) throw InputError(fmt::format("--faults is past the limit of {}", mostFaults));
    return freedoms;
}

Limits limitsOf(const Arguments& arguments) {
    Limits limits{.jobs = jobsOf(arguments)};
    if (arguments.has("time-limit")) limits.time = parseDuration(arguments.text("time-limit"));
    limits.mebibytes = arguments.number("memory-limit", limits.mebibytes);
    limits.states = arguments.number("state-limit", limits.states);
    if (arguments.has("quiet")) return limits;

    using Clock = std::chrono::steady_clock;
    limits.progress = [began = Clock::now(), due = std::chrono::seconds(1)](const Exploration& soFar) mutable {
        const auto spent = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - began);
        if (spent < due) return;
        due = spent + std::min(spent, std::chrono::seconds(5));
        printNotice(fmt::format("{}s: {}", spent.count(), coverageText(soFar)));
    };
    return limits;
}

std::optional<Sweep> sweepOf(const Arguments& arguments) {
    if (!arguments.has("random")) {
        for (const char* option : {"seed", "runs", "shard"}) {
            if (arguments.has(option)) throw InputError(fmt::format("--{} goes with --random", option));
        }
        return std::nullopt;
    }
    for (const char* option : {"state-limit", "must-exhaust"}) {
        if (arguments.has(option)) throw InputError(fmt::format("--{} does not go with --random", option));
    }
    const Sweep sweep{arguments.number("seed", Sweep().seed), arguments.number("runs", Sweep().runs),
                      shardOf(arguments)};
    if (sweep.runs == 0) throw InputError("--runs must be at least 1");
    return sweep;
}

// A clean result must not seem to vouch for what was never tried.
void mentionWhatIsLeftOut(const Model& model, bool random) {
    const Scenario& scenario = model.scenario();
    if (model.info().bugs.size() != scenario.bugs.size())
        printNotice(unusedBugsNote(scenario.bugs, model.info().client));
    for (const Verb verb : {Verb::Mutate, Verb::AddIndex, Verb::Drop, Verb::Restart}) {
        const bool allowed =
            (verb == Verb::Drop && model.freedoms().drops) || (verb == Verb::Restart && model.freedoms().restarts);
        const auto step = std::find_if(scenario.steps.begin(), scenario.steps.end(),
                                       [&](const Step& each) { return each.verb == verb; });
        if (allowed || step == scenario.steps.end()) continue;
        printNotice(fmt::format("{}:{}: explore leaves out {} steps{}", scenario.name, step->source.line, nameOf(verb),
                                Move{verb}.isFault() ? "; --allow " + nameOf(verb) + " tries them as faults" : ""));
    }
    if (const auto& refused = model.surprise()) {
        printNotice(fmt::format("{}:{}: explore leaves out this step, which is refused: {}", scenario.name,
                                refused->first, refused->second));
    }
    if (model.info().checks.empty()) printNotice(scenario.name + ": \"check\" is empty, so nothing can break");
    if (!random && std::none_of(model.kept().begin(), model.kept().end(), isWrite))
        printNotice(scenario.name + ": there is no write to reorder; --random makes some up");
}

// Before the search, so that a long one is not lost to a typing mistake.
void checkStoryFile(const std::string& file, const Arguments& arguments) {
    refuseToOverwrite(file, arguments.operands);
    if (!std::filesystem::is_directory(std::filesystem::absolute(file).parent_path()))
        throw EnvironmentError(fmt::format("cannot write {}: there is no such folder", file));
}

int explore(const Arguments& arguments) {
    const Limits limits = limitsOf(arguments);
    const Scenario scenario = loadScenario(arguments.operands.front());
    const Model model(scenario, scenario.runInfo(arguments.text("client")), scenario.steps, freedomsOf(arguments));
    ExploreReport report{model, limits, sweepOf(arguments)};
    if (arguments.text("out", "-") != "-") report.file = arguments.text("out");
    if (!report.file.empty()) checkStoryFile(report.file, arguments);
    mentionWhatIsLeftOut(model, report.sweep.has_value());

    report.result = report.sweep ? sweep(model, *report.sweep, limits) : search(model, limits);
    if (report.result.ending == Ending::Violation) {
        const Invariant broken = firstViolation(scenario, model.info(), report.result.script).value().invariant;
        report.story = tellStory(model, shrink(model, report.result.script, broken, limits), broken);
        if (!report.file.empty()) writeFile(report.file, report.story->text);
    }
    arguments.wantsJson() ? printJson(report.json()) : print(report.text());
    if (report.story) return exit_code::Failed;
    const bool fellShort = arguments.has("must-exhaust") && report.result.ending != Ending::Exhausted;
    return fellShort ? exit_code::Environment : exit_code::Held;
}

const Registration exploreCommand(120, [] {
    return Command{
        .name = "explore",
        .operands = "SCENARIO",
        .summary = "Search the orderings of a scenario's writes for one that breaks an invariant",
        .details =
            "It keeps the informers, bugs and checks, and in their order the writes, waits and late handlers.\n"
            "Between those it tries the start, each move of a stage, and faults: a relist or a resync tick.\n"
            "On a violation it exits 1, with a shortest scenario that `run` fails on.",
        .examples = {"explore explore/neutral --client java --out ghost.yaml", "explore mine.yaml --faults 2",
                     "explore mine.yaml --random --seed 7 --runs 100000 --shard 1/4"},
        .options = {option::client(),
                    {"faults", "N", "at most this many faults in a schedule (default 1)"},
                    {"allow", "drop|restart", "also try this fault, which a client is not built to survive", true},
                    {"out", "FILE", "write the scenario here, not to standard output"},
                    {"random", "", "sample random writes and schedules, where there are too many to try"},
                    {"seed", "S", "for --random (default 1)"},
                    {"runs", "N", "for --random, over all shards (default 10000)"},
                    option::shard(),
                    {"time-limit", "DURATION", "stop after this long (default 1m)"},
                    {"memory-limit", "MIB", "stop before using more memory than this (default 2048)"},
                    {"state-limit", "N", "stop soon after this many states, at the same place on any machine"},
                    {"must-exhaust", "", "exit 3 if a limit stops the search"},
                    {"slow-handlers", "", "also try each delay of the handlers: more states, the same verdict"},
                    option::jobs(),
                    {"quiet", "", "show no progress"},
                    option::output()},
        .run = explore};
});

}  // namespace
}  // namespace informer_sim
