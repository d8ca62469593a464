#pragma once

#include "core/history/history.hpp"
#include "sim/cli/command.hpp"

namespace informer_sim {

// `show`, `query` and `why`, once the position is found. Replay's prompt asks them too. As on the
// command line, the first operand is the journal.
void answerShow(const History& history, const State& state, const Arguments& arguments);
void answerQuery(const History& history, const State& state, const Arguments& arguments);
void answerWhy(const History& history, const State& state, const Arguments& arguments);

using Question = void (*)(const History&, const State&, const Arguments&);

// Opens the journal, folds it to the position and asks.
int askAtPosition(Question question, const Arguments& arguments);

// --at, --step, --informer, --client and --output, around a command's own options.
std::vector<Option> withPositionOptions(const std::vector<Option>& own);

}  // namespace informer_sim
