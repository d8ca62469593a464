#include "sim/cli/questions.hpp"

#include "sim/cli/inputs.hpp"

namespace informer_sim {

int askAtPosition(Question question, const Arguments& arguments) {
    // The process is about to end, and freeing a large cache piece by piece would take a fifth of its time.
    static const History* const history = loadHistory(arguments.operands.front(), arguments).release();
    static const State* const state = new State(history->stateAt(position(*history, arguments)));
    question(*history, *state, arguments);
    return exit_code::Held;
}

std::vector<Option> withPositionOptions(const std::vector<Option>& own) {
    std::vector<Option> all{option::at(), option::step(), option::informer()};
    all.insert(all.end(), own.begin(), own.end());
    all.insert(all.end(), {option::client(), option::output()});
    return all;
}

}  // namespace informer_sim
