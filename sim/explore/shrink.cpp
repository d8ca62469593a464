#include "sim/explore/shrink.hpp"

#include "sim/engine/run.hpp"
#include "sim/explore/search.hpp"

namespace informer_sim {
namespace {

// Takes out ever smaller stretches for as long as something still breaks.
void cutSteps(const Scenario& scenario, const RunInfo& info, std::vector<Step>& script, Budget& budget) {
    for (std::size_t length = script.size() / 2; length > 0;) {
        const std::size_t before = script.size();
        for (std::size_t end = script.size(); end > 0 && budget.check() == Ending::Running;
             end -= std::min(end, length)) {
            std::vector<Step> shorter(script.begin(),
                                      script.begin() + static_cast<std::ptrdiff_t>(end - std::min(end, length)));
            shorter.insert(shorter.end(), script.begin() + static_cast<std::ptrdiff_t>(end), script.end());
            if (firstViolation(scenario, info, shorter)) script = std::move(shorter);
        }
        if (length > 1 || script.size() == before) length /= 2;
    }
}

// A tick in the script counts as one of its waits from here on, so only the other faults are handed back.
Freedoms freedomsUsedBy(const std::vector<Step>& script) {
    Freedoms used{.faults = 0};
    for (const Step& step : script) {
        used.faults += Move{step.verb}.isFault() && step.verb != Verb::Wait ? 1 : 0;
        used.drops = used.drops || step.verb == Verb::Drop;
        used.restarts = used.restarts || step.verb == Verb::Restart;
    }
    return used;
}

}  // namespace

std::optional<Violation> firstViolation(const Scenario& scenario, const RunInfo& info, std::span<const Step> steps) {
    Run run(scenario, info);
    for (const Step& step : steps) {
        run.perform(step);
        if (const std::vector<Violation>& all = run.audit().findings().violations(); !all.empty()) return all.front();
    }
    return std::nullopt;
}

std::vector<Step> shrink(const Model& model, std::vector<Step> script, Invariant invariant, Limits limits) {
    const Scenario& scenario = model.scenario();
    RunInfo info = model.info();
    info.checks = {std::string(nameOf(invariant))};
    Budget budget(limits);
    cutSteps(scenario, info, script, budget);

    // Taking a write out shifts every later move of the watch, so each smaller script is searched afresh.
    constexpr std::uint64_t statesForEachTry = 30'000;
    limits.states = statesForEachTry;
    limits.progress = nullptr;
    const auto improveWith = [&](std::span<const Step> steps) {
        limits.depth = script.size();
        Exploration found = search(Model(scenario, info, steps, freedomsUsedBy(script), Model::Pace::Free), limits);
        if (found.ending == Ending::Violation) script = std::move(found.script);
        return found.ending == Ending::Violation;
    };
    const auto keptSteps = [&] { return Model(scenario, info, script, {}).kept(); };
    improveWith(script);
    std::vector<Step> kept = keptSteps();
    for (std::size_t place = 0; place < kept.size() && budget.check() == Ending::Running;) {
        std::vector<Step> fewer = kept;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place++));
        const std::size_t before = kept.size();
        if (improveWith(fewer)) kept = keptSteps();
        if (kept.size() < before) place = 0;
    }
    cutSteps(scenario, info, script, budget);
    return script;
}

}  // namespace informer_sim
