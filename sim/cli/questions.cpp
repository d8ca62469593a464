#include "sim/cli/questions.hpp"

#include "sim/cli/inputs.hpp"

namespace informer_sim {

int askAtPosition(Question question, const Arguments& arguments) {
    const std::unique_ptr<History> history = loadHistory(arguments.operands.front(), arguments);
    question(*history, history->stateAt(position(*history, arguments)), arguments);
    return exit_code::Held;
}

std::vector<Option> withPositionOptions(const std::vector<Option>& own) {
    std::vector<Option> all{option::at(), option::step(), option::informer()};
    all.insert(all.end(), own.begin(), own.end());
    all.insert(all.end(), {option::client(), option::output()});
    return all;
}

}  // namespace informer_sim
