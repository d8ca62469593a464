#include "sim/suite/grading.hpp"

#include <fmt/format.h>

#include "sim/scenario/steps.hpp"
#include "sim/scenario/yaml.hpp"

namespace informer_sim {
namespace {

void readHomework(const Node& root, Scenario& graded) {
    const Node* steps = root.find("steps");
    if (steps == nullptr) root.fail("homework needs \"steps\"");
    if (const Node* title = root.find("title")) graded.title = title->asText();
    std::uint64_t unrolled = 0;
    for (const Node& node : steps->asList()) {
        unrolled += graded.steps.emplace_back(parseStep(node, graded)).unrolled;
        if (unrolled > maxUnrolledSteps)
            node.fail(fmt::format("the homework unrolls past the limit of {} steps", maxUnrolledSteps));
    }
}

}  // namespace

Scenario against(const Scenario& homework, const Scenario& key) { return against(homework.text, homework.name, key); }

Scenario against(std::string text, std::string name, const Scenario& key) {
    Scenario graded = key;
    graded.name = std::move(name);
    graded.text = std::move(text);
    graded.steps.clear();
    try {
        readHomework(parseYaml(graded.text), graded);
    } catch (const LineError& error) {
        throw error.inFile(graded.name);
    }
    graded.steps.insert(graded.steps.end(), key.steps.begin(), key.steps.end());
    return graded;
}

}  // namespace informer_sim
