#include "sim/suite/update.hpp"

#include <fmt/format.h>

#include "sim/engine/run.hpp"
#include "sim/suite/yaml_editor.hpp"

namespace informer_sim {

Update updateExpectations(const Scenario& scenario, std::string_view client) {
    // One round is enough unless an alias shares a value, or there are more failures than a run keeps.
    const std::size_t rounds = 4 + scenario.steps.size() / (Outcome::keptFailures / expectationFields().size());
    Scenario current = scenario;
    bool edited = false;
    try {
        for (std::size_t round = 0; round < rounds; ++round) {
            YamlEditor editor(current.text);
            std::vector<std::string> notes;
            for (const Failure& failure : Run(current, current.runInfo(client)).all().failures) {
                if (failure.expected.key.empty()) continue;
                if (current.steps[failure.step - 1].verb != Verb::Repeat) {
                    editor.change(failure.expected, failure.observed);
                } else if (notes.empty()) {
                    notes.emplace_back("--update leaves what is inside a repeat, since one value serves every round");
                }
            }
            if (!editor.hasEdits()) return {current.text, notes};
            edited = true;
            current = parseScenario(editor.result(), scenario.name);
        }
    } catch (const InputError& error) {
        if (!edited) return {scenario.text, {}};
        return {scenario.text, {fmt::format("not updated, since the result would not run: {}", error.what())}};
    }
    return {scenario.text, {"not updated: an alias makes one value stand for different results"}};
}

}  // namespace informer_sim
