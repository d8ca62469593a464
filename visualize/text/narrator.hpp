#pragma once

#include <map>

#include "core/history/history.hpp"
#include "core/invariants/findings.hpp"
#include "visualize/text/index_steps.hpp"
#include "visualize/text/style.hpp"

namespace informer_sim {

// The title, the client and the bugs, to stand before the narration.
std::string introduction(const RunInfo& info);

// The object that a change is about, if any: a Step's key is its label, and a Query's is an index.
inline Name objectKeyOf(const Change& change) {
    return change.kind == Kind::Step || change.kind == Kind::Query ? Name() : change.key;
}

// Prints a run step by step, one aligned line for each change. Of a long step it follows the first few
// keys and counts the rest, so a step's lines appear when it ends.
class Narrator : public Observer {
public:
    struct Options {
        bool folds = true;
        bool indexDetail = false;  // also tell how each index function ran
        bool differences = false;  // print the diff under a failed expectation
        Name key{};                // tell only of this key
    };

    explicit Narrator(Options options) : options_(options) {}

    // Tells each violation where it happens. The findings must outlive the last `flush`.
    void follow(const Findings& findings) { findings_ = &findings; }
    void changed(const Change& change, const State& state) override;
    // Prints what is held back. Call it after the last change.
    void flush();

private:
    struct Line {
        Seq seq;
        bool survivesFolding;
        std::string text;
    };

    bool survivesFolding(const Change& change);
    void tell(const Change& change, const State& state, bool survives);
    void tellMet(const Change& change, bool survives);
    void tellIndexSteps(const Change& next);
    void tellViolations();
    std::string foldedSummary() const;
    std::string line(Seq seq, Name informer, const Cell& actor, const Cell& sentence) const;

    Options options_;
    const Findings* findings_ = nullptr;
    std::size_t informerWidth_ = 0;  // 0 while there is only one
    IndexSteps indexSteps_;

    // Of the step that is being told.
    struct Held {
        std::string heading;
        std::vector<Line> lines;
        Seq first = 0;
        Seq last = 0;
        std::size_t told = 0;
        std::vector<Name> followedKeys;
        std::size_t keyLines = 0;
        std::map<Kind, std::size_t> landmarks;
        std::map<Kind, std::uint64_t> folded;
        std::vector<Name> met;  // the expectations that the last line stands for
        Name writer;            // the informer of the last store write
        bool writeSurvives = false;
    } held_;
};

}  // namespace informer_sim
