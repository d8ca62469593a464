#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "core/cache/profile.hpp"
#include "core/object/errors.hpp"
#include "sim/cli/inputs.hpp"
#include "visualize/text/escapes.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// \& keeps a line that starts with a dot from being a request.
std::string asRoff(std::string_view text) {
    return "\\&" + withEscapes(text, {{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'`', "\\(ga"}, {'\n', "\n\\&"}});
}

std::string manPage() {
    std::string page = R"(.TH INFORMER-SIM 1 "" "informer-sim" "User Commands"
.SH NAME
informer\-sim \- a simulator and teaching testbed for the Kubernetes informer cache
.SH SYNOPSIS
.B informer\-sim
.I COMMAND
[options]
.SH DESCRIPTION
A scenario scripts an API server. Its events run through a replica of a real client's reflector, queue,
indexer and handlers. Every change goes to a journal, to be replayed, checked and drawn.
A SCENARIO is a file, or the name of a built-in lesson.
.SH COMMANDS
)";
    for (const Command& command : commands()) {
        page += fmt::format(".SS {}\n{}.\n", asRoff(command.name + " " + command.operands), asRoff(command.summary));
        if (!command.details.empty()) page += fmt::format(".PP\n.nf\n{}\n.fi\n", asRoff(command.details));
        for (const Option& option : command.options) {
            page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", asRoff("--" + option.name), asRoff(option.value),
                                asRoff(option.help));
        }
        page += ".PP\n.EX\n";
        for (const std::string& example : command.examples) page += asRoff("informer-sim " + example) + "\n";
        page += ".EE\n";
    }
    return page + R"(.SH EXIT STATUS
0 if all held, 1 if an expectation or invariant failed, 2 for bad usage or input, 3 if the environment failed.
)";
}

// The words that an option's value can be, where they are few. Otherwise a shell offers files.
std::string choicesFor(const Option& option) {
    std::string words = option.name == "output" ? "text json" : "";
    if (option.name != "client") return words;
    for (const Client& client : clients()) words += fmt::format("{}{}", words.empty() ? "" : " ", client.name);
    return words;
}

// The lessons, for a command that takes a scenario.
std::string operandsFor(const Command& command) {
    std::vector<std::string> lessons;
    for (const BuiltIn& scenario : builtIns()) {
        if (scenario.group == "lessons") lessons.push_back(scenario.stem);
    }
    return command.operands.find("SCENARIO") == std::string::npos ? "" : fmt::format("{}", fmt::join(lessons, " "));
}

std::string bashCompletion() {
    std::string names;
    std::string cases;
    for (const Command& command : commands()) {
        names += command.name + " ";
        std::string options = "--help";
        for (const Option& option : command.options) {
            options += " --" + option.name;
            if (option.value.empty()) continue;
            cases += fmt::format("        {}:--{}:*) words='{}' ;;\n", command.name, option.name, choicesFor(option));
        }
        cases += fmt::format("        {0}:*:-*) words='{1}' ;;\n        {0}:*) words='{2}' files=yes ;;\n",
                             command.name, options, operandsFor(command));
    }
    return fmt::format(R"bash(# bash completion for informer-sim. Where no word fits, bash offers files.
_informer_sim() {{
    local words='' files='' typed=$2 before=$3
    case ${{COMP_WORDS[1]}}:$before:$typed in
{}    esac
    if ((COMP_CWORD == 1)); then words='{}--help --version' files=''; fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
    if [[ $files ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$typed")
    fi
}}
complete -o default -F _informer_sim informer-sim
)bash",
                       cases, names);
}

std::string zshCompletion() {
    const auto inSpec = [](std::string_view text) {
        return withEscapes(text, {{'\'', "'\\''"}, {'\\', "\\\\"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
    };
    std::string names;
    std::string cases;
    for (const Command& command : commands()) {
        names += fmt::format("    '{}:{}'\n", command.name, inSpec(command.summary));
        cases += fmt::format("    {}) _arguments '--help[show help]' \\\n", command.name);
        for (const Option& option : command.options) {
            const std::string choices = choicesFor(option);
            const std::string value =
                fmt::format(":{}:{}", inSpec(option.value), choices.empty() ? "_files" : "(" + choices + ")");
            cases += fmt::format("        '{}--{}[{}]{}' \\\n", option.repeats ? "*" : "", option.name,
                                 inSpec(option.help), option.value.empty() ? "" : value);
        }
        cases += fmt::format("        '*:operand:{{compadd -- {}; _files}}' ;;\n", operandsFor(command));
    }
    return fmt::format(R"zsh(#compdef informer-sim
local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)zsh",
                       names, cases);
}

int generateFile(const Arguments& arguments) {
    struct Generator {
        std::string_view name;
        std::string (*text)();
    };
    static constexpr std::array generators{Generator{"man", manPage}, Generator{"bash", bashCompletion},
                                           Generator{"zsh", zshCompletion}};
    print(rowNamed(generators, "file", arguments.operands.front()).text());
    return exit_code::Held;
}

const Registration generateRegistration(170, [] {
    return Command{.name = "generate",
                   .operands = "man|bash|zsh",
                   .summary = "Print the man page, or completion for a shell",
                   .details = "Both are made from the same table as --help. An installation has them already.",
                   .examples = {"generate bash"},
                   .options = {},
                   .run = generateFile};
});

}  // namespace
}  // namespace informer_sim
