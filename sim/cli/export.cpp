#include <fmt/format.h>

#include "core/object/text.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/play/pages.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

std::uint64_t stepOption(const History& history, const Arguments& arguments, const std::string& option,
                         std::uint64_t otherwise) {
    if (!arguments.has(option)) return otherwise;
    const std::string named = arguments.text(option);
    const std::uint64_t step = history.stepLabelled(named).value_or(0);
    if (leadingDigits(named) != named) {
        if (step == 0) throw InputError(fmt::format("--{}: no step has the label \"{}\"", option, named));
        return step;
    }
    const std::uint64_t number = arguments.number(option, 0);
    if (number < 1 || number > history.lastStep())
        throw InputError(fmt::format("--{} takes a step from 1 to {}", option, history.lastStep()));
    return number;
}

InputError tooLongToExport(const std::string& input, const std::string& cause, StepRange fitting) {
    const std::string advice =
        fitting.last >= fitting.first && fitting.last != UINT64_MAX
            ? fmt::format("Export a range, such as --from {} --to {}", fitting.first, fitting.last)
            : "Export a shorter range, with --from and --to";
    return InputError(fmt::format("{} is too long to export: {}. {}", input, cause, advice));
}

void noteLongSteps(const History& history, StepRange range) {
    for (std::uint64_t step = range.first; step <= range.last; ++step) {
        const Seq changes = history.endOfStep(step) - history.endOfStep(step - 1);
        if (changes <= longestWholeStep) continue;
        return printNotice(
            fmt::format("step {} has {}. The player shows only the first and last changes of a step with over {}", step,
                        counted(changes, "change"), longestWholeStep));
    }
}

int exportPlayer(const Arguments& arguments) {
    const std::string& input = arguments.operands.front();
    const std::string out = arguments.text("out");
    if (out.empty()) throw InputError("export needs --out FILE.html");
    if (out != "-" && !out.ends_with(".html") && !out.ends_with(".htm"))
        throw InputError(out + ": the player is a web page, so its name must end in .html");
    refuseToOverwrite(out, arguments.operands);

    const std::unique_ptr<History> history = loadHistory(input, arguments);
    const StepRange range{stepOption(*history, arguments, "from", 1),
                          stepOption(*history, arguments, "to", history->lastStep())};
    if (range.first > range.last && range.last != 0) throw InputError("--from comes after --to");
    if (const std::uint64_t fits = lastStepThatFits(*history, range.first); fits < range.last) {
        const std::string cause =
            fmt::format("that is {}, and a page holds {}", counted(range.last - range.first + 1, "step"),
                        counted(mostReelFrames, "change"));
        throw tooLongToExport(input, cause, {range.first, fits});
    }
    try {
        const std::string page = exportedPage(*history, range);
        out == "-" ? print(page) : writeFile(out, page);
    } catch (const ReelTooHeavy& heavy) {
        throw tooLongToExport(input, heavy.what(), {range.first, heavy.lastStep});
    }
    noteLongSteps(*history, range);
    return exit_code::Held;
}

const Registration exportRegistration(90, [] {
    return Command{
        .name = "export",
        .operands = "JOURNAL|SCENARIO",
        .summary = "Write the player as one HTML file that works offline",
        .details = "Open the file in a browser, and press ? for its keys. A long run is exported a range at a time.",
        .examples = {"export tombstone --out tombstone.html", "export rollout.db --from 100 --to 200 --out part.html"},
        .options = {{"out", "FILE.html", "where to write it; - is standard output"},
                    {"from", "STEP", "the first step to show, by number or label"},
                    {"to", "STEP", "the last step to show"},
                    option::client()},
        .run = exportPlayer};
});

}  // namespace
}  // namespace informer_sim
