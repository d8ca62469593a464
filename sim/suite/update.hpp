#pragma once

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

struct Update {
    std::string text;                // the scenario's own if nothing was rewritten
    std::vector<std::string> notes;  // why a failed expectation was left
};

// Rewrites each failed `expect` field and `returns` to what happened under a client, its own if empty.
// The new text has been run, and meets them. Broken invariants and refusals are not expectations, and stay.
Update updateExpectations(const Scenario& scenario, std::string_view client);

}  // namespace informer_sim
