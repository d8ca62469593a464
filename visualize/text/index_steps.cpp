#include "visualize/text/index_steps.hpp"

#include <fmt/format.h>

#include "visualize/text/phrases.hpp"

namespace informer_sim {

void IndexSteps::begin(const Change& write, const State& after) {
    if (write.has(flag::Mutated | flag::Cleared)) return;
    const bool stored = write.op() != Op::Delete;
    const auto phrase = [](const Values& values) { return values.empty() ? "no value" : someOf(values); };
    for (const auto& [index, function] : after.informer(write.informer).store.indexers) {
        const Values before = write.old ? function(write.old) : Values();
        const Values now = stored ? function(write.object) : Values();
        std::string result = fmt::format("{} runs {} on the ", index.str(), function.text().str());
        if (write.old)
            result += fmt::format("old object and gets {}{}", phrase(before), stored ? ", then on the " : "");
        if (stored) result += "new object and gets " + phrase(now);
        const bool shortcut = after.profile.skipsUnchangedIndexValue && before.size() == 1 && before == now;
        untold_.push({index, result, shortcut ? "; one value, unchanged, so it is left alone" : "; no bucket changes"});
    }
}

// Indexes are visited in order of name, so a move in one shows that those before it moved nothing.
std::vector<std::string> IndexSteps::upTo(const Change& next) {
    std::vector<std::string> steps;
    const bool moves = next.kind == Kind::Index;
    while (!untold_.empty() && (!moves || untold_.front().index <= next.name)) {
        const Evaluation each = untold_.pop();
        steps.push_back(each.result + (moves && each.index == next.name ? "" : each.ifNothingMoves));
    }
    return steps;
}

}  // namespace informer_sim
