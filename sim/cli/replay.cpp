#include <fmt/format.h>
#include <unistd.h>

#include "core/cache/notation.hpp"
#include "core/invariants/audit.hpp"
#include "core/object/json_text.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/replay_prompt.hpp"
#include "visualize/text/narration.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// Prints each change as an element of a JSON list.
class JsonNarrator : public Observer {
public:
    explicit JsonNarrator(Name key) : key_(key) {}

    void changed(const Change& change, const State& state) override {
        if (!key_.empty() && objectKeyOf(change) != key_) return;
        std::string text;
        appendQuoted(text, narrate(change, state));
        printJson(fmt::format(
            R"({}{{"seq": {}, "step": {}, "transaction": {}, "cause": {}, "informer": {}, "kind": "{}", "key": {}, "actor": "{}", "text": {}}})",
            std::exchange(separator_, ",\n  "), change.seq, change.step, change.transaction, change.cause,
            inQuotes(change.informer), nameOf(change.kind), inQuotes(objectKeyOf(change)), actorOf(change), text));
    }

private:
    Name key_;
    std::string_view separator_ = "\n  ";
};

// Stops soon after the reader of the output has gone.
void readWhileWanted(const History& history, Seq first, Seq last, const History::Visitor& visit) {
    constexpr Seq stretch = 10'000;
    for (Seq from = first; from <= last && !outputIsClosed(); from += stretch) {
        history.read(from, std::min(from + stretch - 1, last), visit);
    }
}

// Folds and checks the run up to `last`, and tells the observer of the changes from `first` on.
void replayRange(const History& history, Seq first, Seq last, Audit& audit, Observer& observer) {
    if (first > quickToCheck) {
        printNotice(uncheckedNote);
        State state = history.stateAt(first - 1);
        return readWhileWanted(history, first, last, [&](const Change& change) {
            state.apply(change);
            observer.changed(change, state);
        });
    }
    const auto replay = [&](const Change& change) { audit.replay(change); };
    history.read(1, std::min(first - 1, last), replay);
    audit.addObserver(observer);
    readWhileWanted(history, first, last, replay);
    if (outputIsClosed() || history.insideTransaction(last)) return;
    audit.commit();
    if (last == history.lastSeq()) audit.finish();
}

// The first change of the step that --from names.
Seq firstToTell(const History& history, const Arguments& arguments) {
    if (!arguments.has("from")) return 1;
    const Seq end = position(history, {{}, {{"step", arguments.all("from")}}});
    return history.startOfStep(history.stepAt(end));
}

int replayCommand(const Arguments& arguments) {
    const std::string detail = arguments.text("detail", "index");
    if (detail != "index") throw InputError(unknownWord("detail", detail, {"index"}));
    const Narrator::Options options{.folds = !arguments.has("all"),
                                    .indexDetail = arguments.has("detail"),
                                    .differences = true,
                                    .key = arguments.text("key")};
    const std::string& file = arguments.operands.front();
    const std::unique_ptr<History> history = loadHistory(file, arguments);
    const Seq first = firstToTell(*history, arguments);
    const Seq last = position(*history, arguments);
    if (!options.key.empty() && history->changesOf(options.key, history->lastSeq()).empty()) {
        throw InputError(fmt::format("no change in this run has the key {}", inQuotes(options.key)));
    }
    const bool piped = isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || file == "-";
    if (!piped && !arguments.wantsJson() && !arguments.has("from") && history->lastSeq() > 0) {
        const bool placed = arguments.has("at") || arguments.has("step");
        replayAtPrompt(*history, file, placed ? last : history->endOfStep(0), options);
        return exit_code::Held;
    }
    if (first > last && arguments.has("from")) throw InputError("--from is past the position where the replay ends");

    Audit audit(history->info());
    if (arguments.wantsJson()) {
        JsonNarrator narrator(options.key);
        print(fmt::format(R"({{"client": {}, "changes": [)", inQuotes(history->info().client)));
        replayRange(*history, first, last, audit, narrator);
        print("\n]}\n");
        return exit_code::Held;
    }
    Narrator narrator(options);
    narrator.follow(audit.findings());
    print(introduction(history->info()));
    finishPrinting();
    replayRange(*history, first, last, audit, narrator);
    narrator.flush();
    return exit_code::Held;
}

const Registration replayRegistration(30, [] {
    return Command{.name = "replay",
                   .operands = "JOURNAL",
                   .summary = "Step through a run at a prompt, forward and back",
                   .details =
                       "A scenario may stand in place of the journal. When input or output is piped, or with --from,\n"
                       "the run is printed straight through. At the prompt:\n" +
                       promptHelp(),
                   .examples = {"replay tombstone", "replay indexing-one-object --detail index",
                                "replay rollout.db --from 20 --step 25"},
                   .options = {{"at", "SEQ", "open the prompt at this change, or print up to it"},
                               {"step", "N|LABEL", "the same, for the end of a step"},
                               {"from", "N|LABEL", "print from this step on, with no prompt"},
                               {"key", "KEY", "tell only of this key"},
                               {"detail", "index", "also tell each step of indexing an object"},
                               {"all", "", "tell every change of a long step"},
                               option::client(),
                               option::output()},
                   .run = replayCommand};
});

}  // namespace
}  // namespace informer_sim
