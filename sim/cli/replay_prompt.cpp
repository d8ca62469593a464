#include "sim/cli/replay_prompt.hpp"

#include <fmt/format.h>

#include <array>

#include "core/object/text.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/line_editor.hpp"
#include "sim/cli/questions.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

using TypedWords = std::vector<std::string>;

// A position in a run that can be moved. Each move narrates what led to the new position.
class ReplayCursor {
public:
    ReplayCursor(const History& history, std::string file, Narrator::Options options)
        : history_(history), file_(std::move(file)), options_(options), state_(history.info().profile()) {
        if (history.lastSeq() > quickToCheck) {
            printNotice(uncheckedNote);
            return;
        }
        audit_.emplace(history.info()).replayAll(history);
    }

    std::string prompt() const {
        return fmt::format("[step {}/{}, change {}] ", state_.step, history_.lastStep(), state_.seq);
    }

    void nextSteps(const TypedWords& words) {
        const std::uint64_t finished = state_.seq == history_.endOfStep(state_.step) ? 1 : 0;
        const std::uint64_t count = std::min(howMany(words), history_.lastStep() + 1);
        forwardTo(history_.endOfStep(std::min(state_.step + finished + count - 1, history_.lastStep())));
    }

    void backSteps(const TypedWords& words) {
        if (state_.step == 0) return print("This is the start of the run.\n");
        jumpTo(history_.endOfStep(state_.step - std::min(howMany(words), state_.step)));
    }

    void nextChanges(const TypedWords& words) {
        forwardTo(state_.seq + std::min(howMany(words), history_.lastSeq() - state_.seq));
    }

    void backChanges(const TypedWords& words) {
        if (state_.seq <= 1) return print("This is the start of the run.\n");
        const Seq to = state_.seq - std::min(howMany(words), state_.seq - 1);
        tell(to, to);
    }

    // `option` is the one that would name this position on the command line.
    void goTo(const std::string& option, const TypedWords& words) {
        if (words.size() != 1) throw InputError("give one position; see `help`");
        const bool end = words.front() == "end" && !history_.stepLabelled("end");
        jumpTo(end ? history_.lastSeq() : position(history_, {{}, {{option, words}}}));
    }

    // Tells the step up to this change.
    void jumpTo(Seq seq) { tell(history_.startOfStep(history_.stepAt(seq)), seq); }

    void toggleDetail() {
        options_.indexDetail = !options_.indexDetail;
        print(options_.indexDetail ? "Each step of indexing is now told.\n"
                                   : "The steps of indexing are now left out.\n");
    }

    void ask(std::string_view name, Question question, TypedWords words) const {
        const std::vector<Command> all = commands();
        const Command& command = rowNamed(all, "command", name);
        words.insert(words.begin(), file_);
        const Arguments arguments = parseArguments(command, words);
        if (arguments.has("help")) return print(helpText(command));
        if (arguments.has("client")) throw InputError("the client cannot be changed during a replay");
        if (!arguments.has("at") && !arguments.has("step")) return question(history_, state_, arguments);
        question(history_, history_.stateAt(position(history_, arguments)), arguments);
    }

private:
    static std::uint64_t howMany(const TypedWords& words) {
        if (words.empty()) return 1;
        const bool numeric = words.size() == 1 && leadingDigits(words.front()) == words.front();
        const std::uint64_t count = numeric ? std::strtoull(words.front().c_str(), nullptr, 10) : 0;
        if (count == 0) throw InputError("say how many with one number, from 1");
        return count;
    }

    void forwardTo(Seq seq) {
        if (state_.seq == history_.lastSeq()) return print("This is the end of the run.\n");
        tell(state_.seq + 1, seq);
    }

    void tell(Seq first, Seq last) {
        if (state_.seq != first - 1) state_ = history_.stateAt(first - 1);
        Narrator narrator(options_);
        if (audit_) narrator.follow(audit_->findings());
        history_.read(first, last, [&](const Change& change) {
            state_.apply(change);
            narrator.changed(change, state_);
        });
        narrator.flush();
    }

    const History& history_;
    std::string file_;
    Narrator::Options options_;
    State state_;
    std::optional<Audit> audit_;
};

struct PromptCommand {
    std::string_view name;
    std::string_view shortName;
    std::string_view operands;
    std::string_view about;
    void (*run)(ReplayCursor&, const TypedWords&);  // null ends the replay
};

constexpr std::array promptCommands{
    PromptCommand{"next", "n", "[N]", "forward one step, or N", [](auto& at, auto& words) { at.nextSteps(words); }},
    PromptCommand{"back", "b", "[N]", "back one step, or N", [](auto& at, auto& words) { at.backSteps(words); }},
    PromptCommand{"+", "", "[N]", "forward one change, or N", [](auto& at, auto& words) { at.nextChanges(words); }},
    PromptCommand{"-", "", "[N]", "back one change, or N", [](auto& at, auto& words) { at.backChanges(words); }},
    PromptCommand{"goto", "g", "N|LABEL|end", "to the end of a step",
                  [](auto& at, auto& words) { at.goTo("step", words); }},
    PromptCommand{"at", "", "SEQ", "to a change", [](auto& at, auto& words) { at.goTo("at", words); }},
    PromptCommand{"show", "s", "[options]", "the state here",
                  [](auto& at, auto& words) { at.ask("show", answerShow, words); }},
    PromptCommand{"query", "", "CALL [ARG...]", "read the cache here",
                  [](auto& at, auto& words) { at.ask("query", answerQuery, words); }},
    PromptCommand{"why", "w", "KEY", "the causes of a key's state here",
                  [](auto& at, auto& words) { at.ask("why", answerWhy, words); }},
    PromptCommand{"detail", "d", "", "tell the steps of indexing, or stop", [](auto& at, auto&) { at.toggleDetail(); }},
    PromptCommand{"help", "?", "", "this list", [](auto&, auto&) { print(promptHelp() + "\n"); }},
    PromptCommand{"quit", "q", "", "leave", nullptr},
};

const PromptCommand& promptCommandNamed(std::string_view word) {
    for (const PromptCommand& command : promptCommands) {
        if (!word.empty() && word == command.shortName) return command;
    }
    return rowNamed(promptCommands, "command", word);
}

}  // namespace

std::string promptHelp() {
    std::vector<Row> rows;
    rows.reserve(promptCommands.size());
    for (const PromptCommand& command : promptCommands) {
        rows.push_back({std::string(command.shortName), fmt::format("{} {}", command.name, command.operands),
                        std::string(command.about)});
    }
    return aligned(rows, 2) + "Enter alone moves forward: by a change after + or -, and otherwise by a step.";
}

void replayAtPrompt(const History& history, const std::string& file, Seq start, Narrator::Options options) {
    print(introduction(history.info()) + painted("Press Enter for the next step, ? for help, q to quit.", Tone::Faint) +
          "\n");
    ReplayCursor cursor(history, file, options);
    cursor.jumpTo(start);
    LineEditor editor;
    std::string onEnter = "next";
    while (true) {
        finishPrinting();
        try {
            std::optional<TypedWords> words = editor.read(cursor.prompt());
            if (!words) return print("\n");
            if (words->empty()) words->push_back(onEnter);
            const PromptCommand& command = promptCommandNamed(words->front());
            if (command.run == nullptr) return;
            if (contains(TypedWords{"next", "back", "goto"}, command.name)) onEnter = "next";
            if (contains(TypedWords{"+", "-"}, command.name)) onEnter = "+";
            command.run(cursor, {words->begin() + 1, words->end()});
        } catch (const std::runtime_error& error) {
            finishPrinting();
            printNotice(error.what());
        }
    }
}

}  // namespace informer_sim
