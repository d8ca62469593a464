#include "visualize/player/reasons.hpp"

#include "visualize/text/why.hpp"

namespace informer_sim {
namespace {

// Looks for each key's changes once, however often it is asked.
class KeyCachingHistory : public History {
public:
    KeyCachingHistory(const History& history, Seq end) : history_(history), end_(end) {}

    std::vector<Change> changesOf(Name key, Seq last) const override {
        const auto [found, isNew] = byKey_.try_emplace(key);
        std::vector<Change>& all = found->second;
        if (isNew) all = history_.changesOf(key, end_);
        return {all.begin(),
                std::partition_point(all.begin(), all.end(), [&](const Change& c) { return c.seq <= last; })};
    }

    const RunInfo& info() const override { return history_.info(); }
    bool complete() const override { return history_.complete(); }
    Seq lastSeq() const override { return history_.lastSeq(); }
    std::uint64_t lastStep() const override { return history_.lastStep(); }
    void read(Seq first, Seq last, const Visitor& visit) const override { history_.read(first, last, visit); }
    State stateAt(Seq seq) const override { return history_.stateAt(seq); }
    Seq endOfStep(std::uint64_t step) const override { return history_.endOfStep(step); }
    std::optional<std::uint64_t> stepLabelled(Name label) const override { return history_.stepLabelled(label); }

private:
    const History& history_;
    Seq end_;
    mutable std::unordered_map<Name, std::vector<Change>> byKey_;
};

}  // namespace

Reasons::Reasons(const History& history, Seq last, Tracks& tracks)
    : history_(std::make_unique<KeyCachingHistory>(history, last)), tracks_(tracks) {}

void Reasons::write(std::size_t frame, const State& state, Name key) {
    for (const InformerState& informer : state.informers) {
        JsonTree numbers = JsonTree::array();
        for (const Reason& reason : why(*history_, informer.name, key, state)) {
            // A conclusion belongs to no one change, and so can serve many frames.
            const Seq seq = reason.conclusion ? 0 : reason.seq;
            numbers.push_back(rows_.number(std::to_string(seq) + " " + reason.text, [&] {
                return JsonTree{{"seq", seq}, {"step", reason.step}, {"text", reason.text}};
            }));
        }
        tracks_.set({"why", informer.name, key}, frame, std::move(numbers));
    }
}

}  // namespace informer_sim
