#pragma once

#include <functional>
#include <span>

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

struct VerbInfo {
    Verb verb;
    std::string name;
    std::vector<std::string> fields;  // that it takes beside the common ones
    // Reads the verb's value and fields into the step. Null for a bare verb.
    void (*parse)(Step& step, const Node& value, const Scenario& scenario);
};

std::span<const VerbInfo> verbs();
const std::string& nameOf(Verb verb);
const std::vector<std::string>& commonStepFields();

// The scenario supplies the informers. These throw LineError.
Step parseStep(Node node, const Scenario& scenario);
HandlerOptions parseHandler(Name name, const Node& fields);

// Visits the inner steps of a repeat, round after round, with the counter filled in.
void forEachRepeated(const Step& repeat, const Scenario& scenario, const std::function<void(const Step&)>& visit);
// Visits them once: as in the first round, but with each inner `repeat` and `times` at its largest.
void forLongestRound(const Step& repeat, const Scenario& scenario, const std::function<void(const Step&)>& visit);

}  // namespace informer_sim
