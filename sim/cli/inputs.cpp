#include "sim/cli/inputs.hpp"

#include <fmt/format.h>

#include "core/history/journal.hpp"
#include "core/object/text.hpp"
#include "sim/cli/files.hpp"
#include "sim/engine/run.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {

Scenario loadScenario(const std::string& operand) {
    std::error_code error;
    if (operand == "-") {
        std::string text = readFile(operand);
        if (text.starts_with(journalMagic)) throw InputError("stdin: this is a journal; give its file name");
        return parseScenario(std::move(text), "stdin");
    }
    if (std::filesystem::exists(operand, error) && !std::filesystem::is_directory(operand, error)) {
        if (looksLikeJournal(operand)) throw InputError(operand + ": this is a journal, and a scenario is needed");
        return parseScenario(readFile(operand), operand);
    }
    std::vector<std::string> names;
    for (const BuiltIn& scenario : builtIns()) {
        if (scenario.answersTo(operand)) return parseScenario(std::string(scenario.text), scenario.name + ".yaml");
        if (scenario.group == "lessons") names.push_back(scenario.stem);
    }
    if (std::filesystem::is_directory(operand, error))
        throw InputError(operand + ": this is a folder, and a file is needed");
    if (operand.find_first_of("./") != std::string::npos) throw InputError(operand + ": no such file");
    throw InputError(unknownWord("file or lesson", operand, names));
}

std::unique_ptr<History> loadHistory(const std::string& operand, const Arguments& arguments) {
    const std::string file = operand == "-" ? "/dev/stdin" : operand;
    if (!looksLikeJournal(file) && !operand.ends_with(".db")) {
        const Scenario scenario = loadScenario(operand);
        std::unique_ptr<History> history = recordInMemory(scenario, arguments.text("client"));
        if (history->info().bugs != scenario.bugs) printNotice(unusedBugsNote(scenario.bugs, history->info().client));
        return history;
    }
    std::unique_ptr<History> journal = openJournal(file);
    if (const std::string& client = journal->info().client; arguments.text("client", client) != client) {
        throw InputError(
            fmt::format("{} was recorded under {}; to change the client, give the scenario", operand, client));
    }
    if (!journal->complete()) {
        printNotice(
            fmt::format("{}: this journal is incomplete: its run is still going, or was cut short after change {}",
                        operand, journal->lastSeq()));
    }
    return journal;
}

Seq position(const History& history, const Arguments& arguments) {
    if (arguments.has("at") && arguments.has("step")) throw InputError("give --at or --step, not both");
    if (!arguments.has("step")) {
        const Seq seq = arguments.number("at", history.lastSeq());
        if (seq > history.lastSeq())
            throw InputError(fmt::format("--at {} is past the last change, {}", seq, history.lastSeq()));
        return seq;
    }
    const std::string named = arguments.text("step");
    std::optional<std::uint64_t> step = history.stepLabelled(named);
    if (leadingDigits(named) == named) {
        // A label such as 410 is fine, as long as no other step has that number.
        const std::uint64_t number = arguments.number("step", 0);
        if (step && *step != number && number <= history.lastStep()) {
            throw InputError(fmt::format("--step {} is both a step's number and the label of step {}", named, *step));
        }
        step = step.value_or(number);
    }
    if (!step) throw InputError(fmt::format("no step has the label \"{}\"", named));
    if (*step > history.lastStep())
        throw InputError(fmt::format("--step {} is past the last step, {}", *step, history.lastStep()));
    return history.endOfStep(*step);
}

std::string journalPath(const Arguments& arguments) {
    if (arguments.has("no-journal")) {
        if (arguments.has("journal")) throw InputError("give --journal or --no-journal, not both");
        return {};
    }
    const std::string& input = arguments.operands.front();
    const std::string path =
        arguments.text("journal", (input == "-" ? "stdin" : std::filesystem::path(input).stem().string()) + ".db");
    if (path.empty() || path == "-") throw InputError("--journal needs a file name");
    refuseToOverwriteInput(path, arguments.operands);
    return path;
}

}  // namespace informer_sim
