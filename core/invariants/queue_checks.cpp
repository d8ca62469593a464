#include <fmt/format.h>

#include "core/invariants/checks.hpp"

namespace informer_sim {

void checkQueue(const Change& change, const CheckContext& context) {
    const InformerState& informer = context.informer;
    const auto report = [&](std::string expected, std::string found) {
        context.findings.report(Invariant::QueueWellFormed, {informer.name, change.key},
                                {std::move(expected), std::move(found)});
    };

    if (change.kind == Kind::Popped) {
        if (change.number == 0 || change.number > informer.queue.size()) {
            report(fmt::format("a pop of some of the {} entries", informer.queue.size()),
                   fmt::format("a pop of {}", change.number));
        } else if (const Name front = informer.queue.front().front().key; front != change.key) {
            report(fmt::format("a pop of the front entry, {}", front.str()), "a pop of this key");
        }
    } else if (change.kind == Kind::Queued && !change.has(flag::Discarded)) {
        const std::vector<Delta>* entry = context.state.profile.queuesByKey ? informer.entryOf(change.key) : nullptr;
        const bool joins = change.has(flag::Joined | flag::Replacing);
        if (entry == nullptr && joins) {
            report("a new entry for the key", "a delta for an entry that is not in the queue");
        } else if (entry != nullptr && !joins) {
            report("the delta to join the key's entry", "a second entry for the key");
        } else if (entry != nullptr && change.has(flag::Joined) && change.delta() == DeltaType::Deleted &&
                   entry->back().type == DeltaType::Deleted) {
            report("two deletions in a row to be merged", "both in the entry");
        }
    }
}

}  // namespace informer_sim
