#include "core/history/history.hpp"

namespace informer_sim {

std::vector<Change> History::changesOf(Name key, Seq last) const {
    std::vector<Change> changes;
    read(1, last, [&](const Change& change) {
        if (change.key == key) changes.push_back(change);
    });
    return changes;
}

State History::stateAt(Seq seq) const {
    State state(info().profile());
    read(1, seq, [&](const Change& change) { state.apply(change); });
    return state;
}

Change History::at(Seq seq) const {
    Change found;
    read(seq, seq, [&](const Change& change) { found = change; });
    return found;
}

bool History::insideTransaction(Seq seq) const {
    return seq > 0 && seq < lastSeq() && at(seq).transaction == at(seq + 1).transaction;
}

void MemoryHistory::read(Seq first, Seq last, const Visitor& visit) const {
    for (Seq seq = std::max<Seq>(first, 1); seq <= std::min(last, lastSeq()); ++seq) visit(changes_[seq - 1]);
}

Seq MemoryHistory::endOfStep(std::uint64_t step) const {
    const auto after =
        std::partition_point(changes_.begin(), changes_.end(), [&](const Change& c) { return c.step <= step; });
    return static_cast<Seq>(after - changes_.begin());
}

std::optional<std::uint64_t> MemoryHistory::stepLabelled(Name label) const {
    for (const Change& change : changes_) {
        if (change.kind == Kind::Step && change.key == label) return change.step;
    }
    return std::nullopt;
}

}  // namespace informer_sim
