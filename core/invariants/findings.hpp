#pragma once

#include <array>
#include <bitset>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/cache/change.hpp"

namespace informer_sim {

enum class Invariant : std::uint8_t {
    IndexComplete,
    IndexSound,
    NoEmptyBucket,
    KeyMatches,
    QueueWellFormed,
    ReadOnly,
    NoTimeTravel,
    SyncedMeansListed,
    CacheConverges,
    HandlerOrder,
    HandlerConverges,
    Snapshot,
    UidStable,
};
constexpr std::size_t invariantCount = code(Invariant::UidStable) + 1;

struct InvariantInfo {
    Invariant id;
    std::string_view name;
    std::string_view about;
    bool optIn = false;
    bool needsServer = false;  // so an import cannot check it
};

std::span<const InvariantInfo> invariants();
const InvariantInfo& invariantNamed(std::string_view name);  // throws InputError
std::string_view nameOf(Invariant invariant);
std::vector<std::string> defaultChecks();  // all but the opt-in ones

// Where an invariant is being tested. Fields that do not apply are empty.
struct Place {
    Name informer{};
    Name key{};
    Name index{};
    Name value{};
    Name handler{};

    auto operator<=>(const Place&) const = default;
};

struct Mismatch {
    std::string expected;
    std::string found;
};

struct Violation : Place, Mismatch {
    Invariant invariant = Invariant::IndexComplete;
    Seq seq = 0;
    std::uint64_t step = 0;
};

// Which invariants are checked, and what has broken so far.
class Findings {
public:
    static constexpr std::size_t keptPerInvariant = 50;

    Findings(const std::vector<std::string>& checks, bool serverIsKnown);

    bool checks(Invariant invariant) const { return checked_[code(invariant)]; }
    // How often it has gone from holding to broken.
    std::uint64_t count(Invariant invariant) const { return counts_.at(code(invariant)); }
    // Whether it is broken in the current state, or by something that happened in the current step.
    bool brokenNow(Invariant invariant) const;
    // In order of position. Only the first few of each invariant are kept.
    const std::vector<Violation>& violations() const { return violations_; }
    std::vector<std::string> brokenNames() const;

    // The rest is for the checks.
    void moveTo(Seq seq, std::uint64_t step) { seq_ = seq, step_ = step; }

    // For a rule about events: this one broke it.
    void report(Invariant invariant, const Place& place, Mismatch mismatch);

    // For a rule about states. It is reported when it starts to fail at a place, not while it goes on failing.
    template <typename Describe>
    void require(Invariant invariant, const Place& place, bool holds, const Describe& describe) {
        if (holds) {
            if (!open_.empty()) open_.erase({invariant, place});
        } else if (checks(invariant) && open_.emplace(invariant, place).second) {
            add(invariant, place, describe());
        }
    }

private:
    void add(Invariant invariant, const Place& place, Mismatch mismatch);

    std::bitset<invariantCount> checked_;
    std::array<std::uint64_t, invariantCount> counts_{};
    std::array<std::uint64_t, invariantCount> stepAfterLastEvent_{};
    std::set<std::pair<Invariant, Place>> open_;
    std::vector<Violation> violations_;
    Seq seq_ = 0;
    std::uint64_t step_ = 0;
};

}  // namespace informer_sim
