#include "visualize/player/reasons.hpp"

#include "visualize/text/why.hpp"

namespace informer_sim {
namespace {

// One question after another looks at the same keys and stretches. This decodes each of them once.
class CachingHistory : public History {
public:
    CachingHistory(const History& history, Seq end) : history_(history), end_(end) {}

    std::vector<Change> changesOf(Name key, Seq last) const override {
        const auto [found, isNew] = byKey_.try_emplace(key);
        std::vector<Change>& all = found->second;
        if (isNew) all = history_.changesOf(key, end_);
        return {all.begin(),
                std::partition_point(all.begin(), all.end(), [&](const Change& c) { return c.seq <= last; })};
    }

    void read(Seq first, Seq last, const Visitor& visit) const override {
        last = std::min(last, lastSeq());
        for (Seq seq = std::max<Seq>(first, 1); seq <= last;) {
            const std::vector<Change>& page = pageOf(seq);
            for (Seq place = (seq - 1) % pageSize; place < pageSize && seq <= last; ++place, ++seq)
                visit(page.at(place));
        }
    }

    const RunInfo& info() const override { return history_.info(); }
    bool complete() const override { return history_.complete(); }
    Seq lastSeq() const override { return history_.lastSeq(); }
    std::uint64_t lastStep() const override { return history_.lastStep(); }
    State stateAt(Seq seq) const override { return history_.stateAt(seq); }
    Seq endOfStep(std::uint64_t step) const override { return history_.endOfStep(step); }
    std::optional<std::uint64_t> stepLabelled(Name label) const override { return history_.stepLabelled(label); }

private:
    static constexpr Seq pageSize = 1024;
    static constexpr std::size_t mostPages = 512;

    const std::vector<Change>& pageOf(Seq seq) const {
        const Seq first = seq - (seq - 1) % pageSize;
        if (pages_.size() >= mostPages && !pages_.contains(first)) pages_.clear();
        std::vector<Change>& page = pages_[first];
        if (page.empty())
            history_.read(first, first + pageSize - 1, [&](const Change& change) { page.push_back(change); });
        return page;
    }

    const History& history_;
    Seq end_;
    mutable std::unordered_map<Name, std::vector<Change>> byKey_;
    mutable std::unordered_map<Seq, std::vector<Change>> pages_;  // by first change
};

}  // namespace

Reasons::Reasons(const History& history, Seq last, Tracks& tracks)
    : history_(std::make_unique<CachingHistory>(history, last)), tracks_(tracks) {}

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
