#include "sim/engine/run.hpp"
#include "sim/scenario/yaml.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace informer_sim {
namespace {

// A few lines may rightly ask for millions of changes. That is no hang, and no use to a fuzzer.
constexpr std::uint64_t longestRun = 1000;

struct CutShort : Observer {
    void changed(const Change& change, const State& /*state*/) override {
        if (change.seq > longestRun) throw InputError("long enough");
    }
};

}  // namespace

// Runs the scenario too, since expectations are read as they are tested.
void fuzz(std::string_view input) {
    const Scenario scenario = parseScenario(std::string(input), "fuzz");
    CutShort limit;
    Run run(scenario, scenario.runInfo(), {&limit});
    for (const Step& step : scenario.steps) {
        require(sameValue(step.source, parseYaml(step.source.toFlow())), "a step reads back as it is written");
        if (step.unrolled > longestRun) return;
        run.perform(step);
    }
    run.finish();
}

}  // namespace informer_sim
