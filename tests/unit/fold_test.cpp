#include <unistd.h>

#include <set>

#include "core/cache/notation.hpp"
#include "core/history/journal.hpp"
#include "sim/engine/run.hpp"
#include "tests/unit/random_scenario.hpp"
#include "tests/unit/support.hpp"

namespace informer_sim {
namespace {

// The live cache and the fold are different types. Both are written out as text, and compared as that.

std::string bodyOf(const Object& object) { return object ? " " + object.json() : ""; }

std::string describeStore(const Store& store) {
    std::string text;
    for (const Name key : store.listKeys()) text += "item " + key.str() + bodyOf(store.getByKey(key)) + "\n";
    for (const auto& [index, function] : store.indexers) {
        text += "index " + index.str() + " " + function.text().str() + "\n";
        for (const Name value : store.listIndexFuncValues(index)) {
            text += "bucket " + value.str();
            for (const Name key : store.indexKeys(index, value)) text += " " + key.str();
            text += "\n";
        }
    }
    return text;
}

template <typename Queue, typename Handlers>
std::string describeStages(const Fifo<WatchEvent>& watch, const Queue& queue, const Handlers& handlers) {
    std::string text;
    for (const WatchEvent& event : watch) {
        text += fmt::format("event {} {}{}\n", nameOf(event.type), event.version, bodyOf(event.object));
    }
    for (const std::vector<Delta>& entry : queue) {
        text += "entry\n";
        for (const Delta& delta : entry) text += notation(delta) + bodyOf(delta.object) + "\n";
    }
    for (const auto& handler : handlers) {
        text += fmt::format("handler {} {} {}\n", handler.name.str(), notation(handler.period), handler.marked);
        for (const Call& call : handler.buffer) text += notation(call) + bodyOf(call.old) + bodyOf(call.object) + "\n";
    }
    return text;
}

std::string describeLive(const World& world) {
    std::string text = notation(world.now) + "\n";
    for (const Participant& who : world.participants) {
        const Informer& informer = who.informer;
        const auto entries = std::visit([](const auto& queue) { return queue.entries(); }, informer.queue());
        text += fmt::format("{} {} {} {} {} {}\n", who.name.str(), informer.started(), informer.hasSynced(),
                            who.link.outage, who.watching(), informer.reflector().lastVersion());
        text += describeStore(informer.store()) + describeStages(who.link.waiting, entries, informer.listeners());
    }
    return text;
}

std::string describeFolded(const State& state) {
    std::string text = notation(state.clock) + "\n";
    for (const InformerState& informer : state.informers) {
        text += fmt::format("{} {} {} {} {} {}\n", informer.name.str(), informer.started, informer.synced,
                            informer.outage, informer.watching, informer.lastVersion);
        text += describeStore(informer.store) + describeStages(informer.watch, informer.queue, informer.handlers);
    }
    return text;
}

// The live cache at the end of each transaction, by the number of its last change.
using LiveStates = std::map<Seq, std::string>;

LiveStates runIntoJournal(const Scenario& scenario, const std::filesystem::path& path) {
    struct Photographer : Observer {
        const World* world = nullptr;
        LiveStates states;
        void changed(const Change& /*change*/, const State& /*state*/) override {}
        void committed(const State& state) override {
            if (world != nullptr) states[state.seq] = describeLive(*world);
        }
    } photographer;

    JournalWriter writer(path, scenario.runInfo(), true);
    Run run(scenario, scenario.runInfo(), {&writer, &photographer});
    photographer.world = &run.world();
    photographer.committed(run.audit().state());
    run.all();
    writer.finish();
    return photographer.states;
}

// Folds the journal, leaving out one kind of change if asked. Gives the first state that is not the
// live one, then that live one; or two empty texts.
std::pair<std::string, std::string> firstDifference(const History& journal, const LiveStates& live,
                                                    std::optional<Kind> leftOut = {}) {
    State state(journal.info().profile());
    Seq folded = 0;
    for (const auto& [seq, expected] : live) {
        journal.read(std::exchange(folded, seq) + 1, seq, [&](const Change& change) {
            if (change.kind != leftOut) state.apply(change);
        });
        if (std::string found = describeFolded(state); found != expected) return {found, expected};
    }
    return {};
}

struct ScratchJournal {
    std::filesystem::path path = std::filesystem::temp_directory_path() / fmt::format("fold-test-{}.db", getpid());
    ~ScratchJournal() { std::filesystem::remove(path); }
};

TEST_CASE("The fold of the journal equals the live cache after every transaction", "[fold]") {
    constexpr unsigned seeds = 60;
    std::set<Kind> met;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Scenario scenario = parseScenario(randomScenario(seed), "random");
        INFO("seed " << seed << "\n" << scenario.text);
        const ScratchJournal file;
        const LiveStates live = runIntoJournal(scenario, file.path);
        const std::unique_ptr<History> journal = openJournal(file.path);

        const auto [folded, expected] = firstDifference(*journal, live);
        REQUIRE(folded == expected);
        const auto middle = live.lower_bound(journal->lastSeq() / 2);
        REQUIRE(describeFolded(journal->stateAt(middle->first)) == middle->second);
        std::set<std::uint64_t> transactions;
        journal->readAll([&](const Change& change) {
            met.insert(change.kind);
            transactions.insert(change.transaction);
        });
        REQUIRE(transactions.size() == live.size());
    }

    // The scripts must reach every kind of change that a fold acts on.
    met.insert({Kind::Say, Kind::Query, Kind::Expect});
    for (std::uint8_t kind = 0; isKnown(static_cast<Kind>(kind), 0); ++kind) {
        INFO(nameOf(static_cast<Kind>(kind)));
        CHECK(met.contains(static_cast<Kind>(kind)));
    }
}

TEST_CASE("A fold that misses changes differs from the live cache", "[fold]") {
    const ScratchJournal file;
    const LiveStates live = runIntoJournal(parseScenario("steps: [start, {create: a}]", "small"), file.path);
    for (const Kind kind : {Kind::Sent, Kind::Queued, Kind::Popped, Kind::Item, Kind::Index, Kind::Called}) {
        INFO(nameOf(kind));
        CHECK_FALSE(firstDifference(*openJournal(file.path), live, kind).first.empty());
    }
}

}  // namespace
}  // namespace informer_sim
