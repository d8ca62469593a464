#include <fmt/format.h>

#include "sim/cli/inputs.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

class FailureCount : public Observer {
public:
    void changed(const Change& change, const State& /*state*/) override { count += change.has(flag::Failed) ? 1 : 0; }
    std::uint64_t count = 0;
};

int checkCommand(const Arguments& arguments) {
    const std::unique_ptr<History> history = loadHistory(arguments.operands.front(), arguments);
    RunInfo info = history->info();
    for (const std::string& name : arguments.all("also")) info.checks.emplace_back(invariantNamed(name).name);
    Audit audit(info);
    FailureCount failures;
    audit.addObserver(failures);
    audit.replayAll(*history);

    Verdict verdict{.info = info, .audit = audit, .complete = history->complete()};
    if (!verdict.complete) {
        verdict.notes.push_back(fmt::format("The journal is incomplete: only its first {} could be checked.",
                                            counted(history->lastSeq(), "change")));
    }
    if (failures.count > 0) {
        verdict.notes.push_back(fmt::format("The run also had {}, which `check` does not judge; see `replay`.",
                                            counted(failures.count, "failed expectation")));
    }
    const bool held = audit.findings().brokenNames().empty();
    if (arguments.wantsJson()) {
        printJson(verdictJson(verdict, fmt::format(R"({{"passed": {}}})", held)));
    } else {
        print(invariantsText(verdict));
    }
    return held ? exit_code::Held : exit_code::Failed;
}

const Registration checkRegistration(70, [] {
    return Command{.name = "check",
                   .operands = "JOURNAL",
                   .summary = "Check a run's invariants again, from its journal alone",
                   .details = "Exits 1 if any broke, even on purpose. A scenario may stand in place of the journal.",
                   .examples = {"check ghost.db", "check rollout.db --also uid-stable"},
                   .options = {{"also", "INVARIANT", "check this one too; may be repeated", true},
                               option::client(),
                               option::output()},
                   .run = checkCommand};
});

}  // namespace
}  // namespace informer_sim
