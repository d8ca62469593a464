#include "sim/explore/fingerprint.hpp"
#include "tests/unit/support.hpp"

namespace informer_sim {
namespace {

// "Exhausted" is true only if the states that merge have the same futures. This follows every move from
// each way of reaching a state, and compares where those moves lead.
class MergeChecker {
public:
    MergeChecker(const Model& model, Fingerprint (*fingerprint)(const Position&))
        : model_(model), fingerprint_(fingerprint) {
        visit(model.begin(0));
    }

    std::size_t merges = 0;
    std::size_t wrongMerges = 0;

private:
    using Key = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

    Key keyOf(const Position& position) const {
        if (position.broken()) return {};
        const Fingerprint print = fingerprint_(position);
        return {print.low, print.high, position.faultsUsed};
    }

    void visit(const Position& position) {
        std::vector<Move> moves;
        model_.listMoves(position, moves);
        std::vector<Position> successors(moves.size(), position);
        std::vector<Key> future;
        for (std::size_t each = 0; each < moves.size(); ++each) {
            model_.apply(successors[each], moves[each]);
            future.push_back(keyOf(successors[each]));
        }
        if (const auto [known, isNew] = futures_.emplace(keyOf(position), future); !isNew) {
            ++merges;
            wrongMerges += known->second == future ? 0 : 1;
            return;
        }
        for (const Position& next : successors) {
            if (!next.broken()) visit(next);
        }
    }

    const Model& model_;
    Fingerprint (*fingerprint_)(const Position&);
    std::map<Key, std::vector<Key>> futures_;
};

constexpr const char* timersAndFilters = R"(
informers:
  pods:
    selector: app
    resync: 1h
    indexes: {byApp: .metadata.labels.app}
    handlers: {never: {resync: 0s}, seldom: {resync: 2h, ignores: [tombstone]}}
steps:
  - {create: shop/a, with: {metadata: {labels: {app: web}}}}
  - wait: 30m
  - {create: shop/b, with: {metadata: {labels: {app: db}}}}
  - {addHandler: late, resync: 20m}
  - wait: 45m
  - {update: shop/a, with: {metadata: {labels: {app: null}}}}
)";

TEST_CASE("states that merge have the same futures", "[explore]") {
    const Scenario scenario = parseScenario(timersAndFilters, "merging");
    for (const Client& client : clients()) {
        for (const Freedoms freedoms : {Freedoms{.faults = 2}, Freedoms{.drops = true, .restarts = true}}) {
            const Model model(scenario, scenario.runInfo(client.name), scenario.steps, freedoms);
            const MergeChecker checker(model, fingerprintOf);
            INFO(client.name);
            CHECK(checker.merges > 100);
            CHECK(checker.wrongMerges == 0);
        }
    }
}

TEST_CASE("a fingerprint that leaves out the watch is caught", "[explore]") {
    const Scenario scenario = parseScenario(timersAndFilters, "merging");
    const Model model(scenario, scenario.runInfo(), scenario.steps, {.drops = true});
    const MergeChecker checker(model, [](const Position& position) {
        Position deaf = position;
        deaf.world.participants.front().link.waiting.clear();
        return fingerprintOf(deaf);
    });
    CHECK(checker.wrongMerges > 0);
}

}  // namespace
}  // namespace informer_sim
