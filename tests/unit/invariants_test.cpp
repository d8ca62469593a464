#include <map>

#include "sim/engine/run.hpp"
#include "tests/unit/support.hpp"

namespace informer_sim {
namespace {

// A scenario in which an invariant holds, and the one edit that breaks it.
struct Breakage {
    std::string scenario;
    std::string key;  // that the violation names
    // Either a part of the text and its replacement, or, for what no script can do, a forged change.
    std::string sound{};
    std::string faulty{};
    void (*forge)(Change&) = nullptr;
};

const std::map<Invariant, Breakage>& breakages() {
    const std::string indexed =
        "informers: {pods: {indexes: {byNode: .node}}}\nsteps: [{create: a, with: {node: x}}, start, ";
    const auto mutation = [&](const std::string& with, const std::string& key = "a") {
        return Breakage{indexed + "bookmark]", key, "bookmark", "{mutate: a, with: " + with + "}"};
    };
    const std::string outage = "steps: [{create: a}, start, disconnect, {delete: a}, ";
    using enum Invariant;
    static const std::map<Invariant, Breakage> table{
        {IndexComplete, mutation("{node: y}")},
        {IndexSound, mutation("{node: null}")},
        {NoEmptyBucket, {"bugs: []\nsteps: [start, {create: a}, {delete: a}]", "", "[]", "[empty-bucket-leak]"}},
        {KeyMatches, mutation("{metadata: {name: b}}")},
        {QueueWellFormed,
         {.scenario = "steps: [start, {pause: queue}, {create: a}, {delete: a}]",
          .key = "a",
          .forge = [](Change& change) { change.flags = change.kind == Kind::Queued ? 0 : change.flags; }}},
        {ReadOnly, mutation("{note: edited}")},
        {NoTimeTravel,
         {indexed + "{update: a, with: {node: y}}, {restart: , staleBy: 0}]", "a", "staleBy: 0", "staleBy: 1"}},
        {SyncedMeansListed, {"bugs: []\nsteps: [{create: a}, {pause: queue}, start]", "", "[]", "[synced-at-list]"}},
        {CacheConverges,
         {"steps: [start, {pause: watch}, {create: a}, {step: watch}]", "a", "{step: watch}", "{drop: watch}"}},
        {HandlerOrder,
         {.scenario = indexed + "{update: a, with: {node: y}}]",
          .key = "a",
          .forge = [](Change& change) { change.type = change.kind == Kind::Called ? code(Op::Add) : change.type; }}},
        {HandlerConverges,
         {"informers: {pods: {handlers: {log: {ignores: []}}}}\n" + outage + "compact, reconnect]", "a", "[]",
          "[tombstone]"}},
        {Snapshot, {"client: go-realfifo\nsteps: [{create: b}, {create: a}, start]", "", "realfifo", "deltafifo"}},
        {UidStable, {outage + "{create: a}, bookmark, reconnect]", "a", "bookmark", "compact"}},
    };
    return table;
}

// What a second audit finds in the run's Changes alone. Unforged, the live run must have found the same.
std::vector<Violation> violationsOf(Invariant invariant, const std::string& text, void (*forge)(Change&) = nullptr) {
    const Scenario scenario = parseScenario("check: [" + std::string(nameOf(invariant)) + "]\n" + text, "test");
    MemoryHistory history(scenario.runInfo());
    const Outcome live = Run(scenario, history.info(), {&history}).all();
    REQUIRE(live.failures.empty());

    Audit audit(history.info());
    history.readAll([&](Change change) {
        if (forge != nullptr) forge(change);
        audit.replay(change);
    });
    audit.finish();
    if (forge == nullptr) CHECK(live.findings.count(invariant) == audit.findings().count(invariant));
    return audit.findings().violations();
}

TEST_CASE("Each invariant fails on its own fault, and holds without it", "[invariants]") {
    for (const InvariantInfo& invariant : invariants()) {
        DYNAMIC_SECTION(invariant.name) {
            const Breakage& breakage = breakages().at(invariant.id);
            CHECK(violationsOf(invariant.id, breakage.scenario).empty());

            std::string faulty = breakage.scenario;
            faulty.replace(faulty.find(breakage.sound), breakage.sound.size(), breakage.faulty);
            const std::vector<Violation> found = violationsOf(invariant.id, faulty, breakage.forge);
            REQUIRE(found.size() == 1);
            CHECK(nameOf(found[0].invariant) == invariant.name);
            CHECK(found[0].informer.str() == "pods");
            CHECK(found[0].key.str() == breakage.key);
            CHECK(found[0].seq > 0);
            CHECK(found[0].expected != found[0].found);
        }
    }
}

}  // namespace
}  // namespace informer_sim
