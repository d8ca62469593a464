#include "sim/explore/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "core/cache/notation.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

std::vector<std::string> faultKinds(const Model& model) {
    std::vector<std::string> kinds{"relist"};
    const std::vector<InformerDefinition>& informers = model.scenario().informers;
    if (std::any_of(informers.begin(), informers.end(),
                    [](const auto& each) { return each.spec.resync != Duration(); }))
        kinds.emplace_back("resync tick");
    if (model.freedoms().drops) kinds.emplace_back("drop");
    if (model.freedoms().restarts) kinds.emplace_back("restart");
    return kinds;
}

std::uint64_t countWrites(const Model& model) {
    return static_cast<std::uint64_t>(std::count_if(model.kept().begin(), model.kept().end(), isWrite));
}

std::string scopeText(const Model& model) {
    const RunInfo& info = model.info();
    const std::uint64_t others = model.kept().size() - countWrites(model);
    return fmt::format("{} under {}{}: {}{}, up to {} ({}), {}.", info.sourceName, info.client,
                       info.bugs.empty() ? "" : fmt::format(" with {}", fmt::join(info.bugs, ", ")),
                       counted(countWrites(model), "write"), others == 0 ? "" : ", " + counted(others, "other step"),
                       counted(model.freedoms().faults, "fault"), fmt::join(faultKinds(model), ", "),
                       counted(info.checks.size(), "invariant"));
}

std::string endingText(const ExploreReport& report) {
    const auto stopped = [&](const std::string& limit, std::string_view option) {
        return fmt::format("No violation so far, but it stopped at the {}, so this is not a proof. Raise {}{}.", limit,
                           option, report.sweep ? "" : ", keep fewer writes or faults, or try --random");
    };
    switch (report.result.ending) {
        case Ending::Exhausted:
            return "No violation: the search is exhausted, so no such schedule breaks these invariants.";
        case Ending::RunsDone: return "No violation in these runs. They are a sample, not a proof.";
        case Ending::TimeLimit: return stopped("time limit of " + notation(report.limits.time), "--time-limit");
        case Ending::MemoryLimit:
            return stopped(fmt::format("memory limit of {} MiB", report.limits.mebibytes), "--memory-limit");
        default: return stopped(fmt::format("limit of {} states", report.limits.states), "--state-limit");
    }
}

}  // namespace

std::string coverageText(const Exploration& result) {
    if (result.states == 0)
        return fmt::format("{}, {}", counted(result.runs, "random run"), counted(result.moves, "move"));
    return fmt::format("{}, depth {}", counted(result.states, "state"), result.depth);
}

std::string ExploreReport::text() const {
    std::vector<std::string> lines{scopeText(model), "Covered " + coverageText(result) + "."};
    if (sweep)
        lines.back() += fmt::format(" Seed {}, shard {}/{}.", sweep->seed, sweep->shard.number, sweep->shard.count);
    if (!story) {
        lines.push_back(endingText(*this));
    } else {
        lines.push_back(
            fmt::format("In {}, {}.", counted(story->steps.size(), "step"), violationPhrase(story->violation)));
    }
    if (story && !file.empty()) {
        for (std::size_t each = 0; each < story->steps.size(); ++each)
            lines.push_back(fmt::format("{:>4}  {}", each + 1, story->steps[each]));
        lines.push_back(
            fmt::format("Wrote {}. `informer-sim run` fails on it, and `informer-sim play` shows it.", file));
    }
    const bool asComments = story && file.empty();
    std::string text;
    for (const std::string& line : lines) text += (asComments ? "# " : "") + printable(line) + "\n";
    return asComments ? text + story->text : text;
}

std::string ExploreReport::json() const {
    constexpr std::array endings{"running",    "violation",    "exhausted",   "sampled",
                                 "time-limit", "memory-limit", "state-limit", "depth-limit"};
    JsonTree report{{"result", endings.at(code(result.ending))},
                    {"exhausted", result.ending == Ending::Exhausted},
                    {"client", model.info().client},
                    {"writes", countWrites(model)},
                    {"faults", model.freedoms().faults},
                    {sweep ? "runs" : "states", sweep ? result.runs : result.states}};
    if (sweep) report["seed"] = std::to_string(sweep->seed);
    report["moves"] = result.moves;
    report["depth"] = result.depth;
    if (story) {
        const Violation& broken = story->violation;
        report["violation"] = {{"invariant", nameOf(broken.invariant)},
                               {"informer", broken.informer.str()},
                               {"key", broken.key.str()},
                               {"expected", broken.expected},
                               {"found", broken.found}};
        report["steps"] = story->steps;
        report["scenario"] = story->text;
        if (!file.empty()) report["file"] = file;
    }
    return compactJson(report) + "\n";
}

}  // namespace informer_sim
