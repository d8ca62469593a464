#include "visualize/player/reel.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/player/cells.hpp"
#include "visualize/player/frames.hpp"
#include "visualize/player/reasons.hpp"
#include "visualize/text/index_steps.hpp"
#include "visualize/text/narrator.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/position.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

constexpr std::uint64_t headOfLongStep = 80;
constexpr std::uint64_t tailOfLongStep = 20;
constexpr std::size_t mostObjectBytes = std::size_t{32} << 20U;
// `why` is asked at every change of a short reel. In a longer one, only when a step ends.
constexpr std::size_t mostFramesAskedWhy = 1500;
constexpr std::size_t mostKeyStepsAskedWhy = 3000;
constexpr std::size_t mostExtraFailures = 100;

// The runs of a step's changes that get frames, each as its first and last.
std::vector<std::pair<Seq, Seq>> shownParts(const History& history, std::uint64_t step) {
    const Seq before = history.endOfStep(step - 1);
    const Seq last = history.endOfStep(step);
    if (last - before <= longestWholeStep) return {{before + 1, last}};
    return {{before + 1, before + headOfLongStep}, {last - tailOfLongStep + 1, last}};
}

// Which changes get frames, and the keys that they are about.
struct ReelScope {
    ReelScope(const History& history, StepRange range) {
        for (std::uint64_t step = range.first; step <= range.last; ++step) {
            for (const auto& [first, last] : shownParts(history, step)) {
                history.read(first, last, [&](const Change& change) {
                    seqs.push_back(change.seq);
                    if (const Name key = objectKeyOf(change); !key.empty()) keys.insert(key);
                });
            }
        }
    }

    std::vector<Seq> seqs;
    NameSet keys;
};

class ReelMaker {
public:
    ReelMaker(const History& history, StepRange range)
        : history_(history),
          range_(range),
          opening_(history.endOfStep(range.first - 1)),
          end_(history.endOfStep(range.last)),
          selection_(history, range),
          audit_(history.info()),
          cells_(selection_.keys, tracks_),
          reasons_(history, end_, tracks_) {}

    JsonTree make() {
        // A change is filmed when the next one is known, since that tells whether its transaction is over.
        const History::Visitor visit = [&](const Change& next) {
            if (next.seq > end_) return;
            if (change_.seq != 0) film(next);
            audit_.replay(change_ = next);
            cells_.note(change_);
        };
        if (end_ == history_.lastSeq()) {
            history_.readAll(visit);
        } else {
            history_.read(1, end_, visit);
        }
        if (audit_.state().informers.empty() || opening_ == 0) throw InputError("this run has no informer to show");
        film({});
        return whole();
    }

private:
    void film(const Change& next) {
        if (next.seq == 0 && end_ == history_.lastSeq()) audit_.finish();
        if (next.transaction != change_.transaction) audit_.commit();
        if (change_.seq < opening_) return;

        const bool opens = change_.seq == opening_;
        if (opens || change_.kind == Kind::Step) beginStep(opens);
        JsonTree& step = steps_.back();
        if (isFault(change_) && !opens) step["fault"] = true;
        const bool selected = opens || std::binary_search(selection_.seqs.begin(), selection_.seqs.end(), change_.seq);
        if (!selected && !(change_.has(flag::Failed) && ++extraFailures_ <= mostExtraFailures)) return;

        if (change_.kind == Kind::Say && change_.seq == stepSeq_ + 1) step["say"] = change_.value.str();
        if (change_.kind == Kind::Received && history_.info().imported && !opens) {
            const std::string source = step["text"];
            step["verb"] = nameOf(change_.event());
            step["text"] = fmt::format("{} {}:{}", eventPhrase(change_.event(), change_.object, change_.number), source,
                                       step["line"].get<std::uint64_t>());
        }
        step["last"] = frames_.size();
        addFrame(next);
        askWhy(opens, next.step != change_.step || next.seq == 0);
        if (cells_.objects().bytes() > mostObjectBytes) throw ReelTooHeavy(change_.step - 1);
    }

    void beginStep(bool opens) {
        stepSeq_ = change_.seq;
        steps_.push_back({{"number", change_.step},
                          {"verb", opens ? "" : change_.name.str()},
                          {"text", opens ? "" : change_.value.str()},
                          {"label", opens ? "" : change_.key.str()},
                          {"line", opens ? 0 : change_.number},
                          {"first", frames_.size()}});
    }

    void addFrame(const Change& next) {
        const State& state = audit_.state();
        JsonTree frame = frames_.empty()
                             ? JsonTree{{"seq", change_.seq}, {"kind", "opening"}, {"actor", ""}, {"text", ""}}
                             : frameOf(change_, state);
        const Seq skipped = frames_.empty() ? 0 : change_.seq - frames_.back()["seq"].get<Seq>() - 1;
        if (skipped > 0) frame["skipped"] = skipped;

        const std::vector<std::string> indexing = indexSteps_.upTo(change_);
        if (!indexing.empty() && skipped == 0 && change_.kind != Kind::Step) frame["indexing"] = indexing;
        if (change_.kind == Kind::Item) {
            indexSteps_.begin(change_, state);
            restarting_ = change_.has(flag::Cleared);
        }
        if (!frames_.empty() && contains(std::array{Kind::Listed, Kind::Received, Kind::Lost}, change_.kind))
            frame["parcel"] = cells_.parcelOf(change_);

        const bool midWrite = isMidWrite(change_, next, state.profile);
        if (midWrite && !restarting_) frame["locked"] = true;
        cells_.write(frames_.size(), audit_, midWrite);
        frames_.push_back(std::move(frame));
    }

    void askWhy(bool opens, bool stepEnds) {
        if (const Name key = objectKeyOf(change_); cells_.cast().contains(key)) unexplained_.insert(key);
        const std::size_t keySteps = cells_.cast().size() * (range_.last - range_.first + 1);
        if (opens || (stepEnds && keySteps <= mostKeyStepsAskedWhy)) unexplained_ = cells_.cast();
        if (!stepEnds && selection_.seqs.size() > mostFramesAskedWhy) return;
        for (const Name key : sortedKeys(std::exchange(unexplained_, {})))
            reasons_.write(frames_.size() - 1, audit_.state(), key);
    }

    JsonTree violations() const {
        JsonTree all = JsonTree::array();
        for (const Violation& violation : audit_.findings().violations()) {
            if (violation.seq <= opening_) continue;
            const auto frame = std::partition_point(frames_.begin(), frames_.end(),
                                                    [&](const JsonTree& each) { return each["seq"] < violation.seq; });
            all.push_back({{"invariant", nameOf(violation.invariant)},
                           {"frame", frame - frames_.begin()},
                           {"text", violationPhrase(violation)}});
        }
        return all;
    }

    JsonTree whole() const {
        const RunInfo& info = history_.info();
        JsonTree reel{{"title", info.title},
                      {"about", info.about},
                      {"client", info.client},
                      {"bugs", info.bugs},
                      {"queue", queueName(audit_.state().profile)},
                      {"imported", info.imported},
                      {"complete", history_.complete() || end_ < history_.lastSeq()},
                      {"sourceName", info.sourceName},
                      {"invariants", JsonTree::array()},
                      {"violations", violations()}};
        for (const InformerState& informer : audit_.state().informers) {
            const Filter& filter = informer.spec->filter;
            std::vector<std::string> filters{filter.space.empty() ? "" : "in " + filter.space.str(),
                                             filter.labels.text().str(), filter.fields.text().str()};
            std::erase(filters, "");
            reel["informers"].push_back(
                {{"name", informer.name.str()}, {"kind", filter.kind.str()}, {"filter", filters}});
        }
        for (const InvariantInfo& invariant : invariants()) {
            if (!audit_.findings().checks(invariant.id)) continue;
            reel["invariants"].push_back({{"name", invariant.name},
                                          {"about", invariant.about},
                                          {"onPurpose", contains(info.violates, invariant.name)}});
        }
        reel["steps"] = steps_;
        reel["frames"] = frames_;
        reel["objects"] = cells_.objects().rows();
        reel["parcels"] = cells_.parcels().rows();
        reel["reasons"] = reasons_.rows().rows();
        reel["tracks"] = tracks_.toJson();
        return reel;
    }

    const History& history_;
    StepRange range_;
    Seq opening_;
    Seq end_;
    ReelScope selection_;
    Audit audit_;
    Tracks tracks_;
    Cells cells_;
    Reasons reasons_;
    IndexSteps indexSteps_;
    Change change_;  // the one that the state ends with
    Seq stepSeq_ = 0;
    bool restarting_ = false;
    std::size_t extraFailures_ = 0;
    NameSet unexplained_;
    std::vector<JsonTree> steps_;
    std::vector<JsonTree> frames_;
};

}  // namespace

ReelTooHeavy::ReelTooHeavy(std::uint64_t step)
    : InputError(fmt::format("the objects to show weigh more than the limit of {} MiB", mostObjectBytes >> 20U)),
      lastStep(step) {}

std::uint64_t lastStepThatFits(const History& history, std::uint64_t first) {
    std::uint64_t frames = 0;
    for (std::uint64_t step = first; step <= history.lastStep(); ++step) {
        for (const auto& [from, to] : shownParts(history, step)) frames += to - from + 1;
        if (frames > mostReelFrames) return step - 1;
    }
    return history.lastStep();
}

JsonTree reelOf(const History& history, StepRange range) { return ReelMaker(history, range).make(); }

}  // namespace informer_sim
