#pragma once

#include <memory>

#include "core/history/history.hpp"
#include "sim/cli/command.hpp"
#include "sim/scenario/built_in.hpp"
#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// A file, "-", or a built-in scenario.
Scenario loadScenario(const std::string& operand);

// A journal, or else a scenario, which is run first under --client. Says so if a journal is incomplete.
std::unique_ptr<History> loadHistory(const std::string& operand, const Arguments& arguments);

// The change that --at or --step names; by default the last.
Seq position(const History& history, const Arguments& arguments);

// Where `run` and `import` put their journal: --journal, or the input's name with .db in this folder.
// Empty with --no-journal.
std::string journalPath(const Arguments& arguments);

}  // namespace informer_sim
