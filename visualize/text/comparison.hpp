#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/history/history.hpp"

namespace informer_sim {

// Follows one client's run, and remembers what the current step has touched.
class Witness : public Observer {
public:
    // An item if `index` is empty, and otherwise a bucket.
    struct Spot {
        Name informer;
        Name index;
        Name name;
        auto operator<=>(const Spot&) const = default;
    };

    void changed(const Change& change, const State& after) override;

    const State* state = nullptr;
    std::set<Spot> touched;
    std::map<std::pair<Name, Name>, std::vector<Call>> calls;  // by informer and handler
    std::vector<std::string> asides;                           // refusals, and verbs that did nothing
};

// What one client has of something, as lines.
using Side = std::vector<std::string>;
// Between the deltas on the line of one queue entry.
inline constexpr std::string_view deltaSeparator = ", ";

inline bool allAgree(const std::vector<Side>& sides) {
    return std::all_of(sides.begin(), sides.end(), [&](const Side& side) { return side == sides.front(); });
}

// The same script under several clients: what differs at the end of each step.
class Comparison {
public:
    struct Contrast {
        Name informer;
        std::string aspect;  // queue, cache or calls
        std::string subject;
        std::vector<Side> sides;  // for each client
        bool ended = false;       // they differed until this step, and now agree
    };
    struct StepReport {
        std::uint64_t step;
        std::string text;
        std::vector<Contrast> contrasts{};
        std::vector<Side> asides{};  // for each client
    };

    explicit Comparison(std::vector<std::string> clients) : clients_(std::move(clients)), witnesses_(clients_.size()) {}

    Witness& witness(std::size_t client) { return witnesses_[client]; }
    // Call when every client has performed the step.
    void endStep(std::string text);

    // `broken` has the invariants that broke under each client.
    std::string text(const std::vector<Side>& broken, bool folds) const;
    std::string json(const std::vector<Side>& broken, const std::vector<std::string>& notes) const;

private:
    void compareQueues(StepReport& report);
    void compareCaches(StepReport& report);
    void compareCalls(StepReport& report) const;
    void noteLasting(Contrast contrast, StepReport& report);

    std::vector<std::string> clients_;
    std::vector<Witness> witnesses_;
    std::vector<StepReport> reports_;
    // Differences that still stand, as last reported, by informer and subject.
    std::map<std::pair<Name, std::string>, std::vector<Side>> standing_;
};

}  // namespace informer_sim
