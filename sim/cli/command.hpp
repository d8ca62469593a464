#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace informer_sim {

namespace exit_code {
enum : std::uint8_t { Held = 0, Failed = 1, BadInput = 2, Environment = 3 };
}

struct Option {
    std::string name;   // without the dashes
    std::string value;  // what its value is called; empty for a switch
    std::string help;
    bool repeats = false;
};

// A command line, after parsing.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>, std::less<>> options;

    bool has(std::string_view option) const { return options.contains(option); }
    std::string text(std::string_view option, std::string_view otherwise = {}) const;
    std::vector<std::string> all(std::string_view option) const;
    // These throw InputError for a value of another sort.
    std::uint64_t number(std::string_view option, std::uint64_t otherwise) const;
    bool wantsJson() const;
};

struct Command {
    static constexpr std::size_t any = SIZE_MAX;

    std::string name;
    std::string operands;  // as shown in the usage line
    std::size_t fewestOperands = 1;
    std::size_t mostOperands = 1;
    std::string summary;  // one line
    std::string details;  // for --help; may be empty
    std::vector<std::string> examples;
    std::vector<Option> options;
    // Returns the exit code. May throw InputError or EnvironmentError.
    int (*run)(const Arguments&) = nullptr;
};

// Each command's file defines one of these, and so adds itself to `commands()`.
struct Registration {
    // `place` orders the list in --help.
    Registration(int place, Command (*describe)()) noexcept;
};
std::vector<Command> commands();

// Options that several commands share.
namespace option {
Option output();
Option client();
Option informer();
Option at();
Option step();
Option force();
}  // namespace option

Arguments parseArguments(const Command& command, const std::vector<std::string>& words);
std::string helpText(const Command& command);

}  // namespace informer_sim
