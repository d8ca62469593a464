#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <system_error>

#include "core/object/errors.hpp"
#include "sim/cli/command.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

std::string overview(const std::vector<Command>& all) {
    std::string text =
        "informer-sim: a simulator and teaching testbed for the Kubernetes informer cache\n\n"
        "Usage: informer-sim COMMAND [options]\n\nCommands:\n";
    for (const Command& command : all) text += fmt::format("  {:<9} {}\n", command.name, command.summary);
    return text +
           "\nStart with `informer-sim play`. Each command has --help.\n"
           "Exit status: 0 all held, 1 an expectation or invariant failed, 2 bad input, 3 the environment failed.\n";
}

int dispatch(std::vector<std::string> words) {
    const std::vector<Command> all = commands();
    if (words.size() == 2 && words.front() == "help") words = {words.back(), "--help"};
    if (words.empty()) {
        fmt::print(stderr, "{}", overview(all));
        return exit_code::BadInput;
    }
    if (words.front() == "--help" || words.front() == "-h" || words.front() == "help") {
        print(overview(all));
    } else if (words.front() == "--version") {
        print("informer-sim " INFORMER_SIM_VERSION "\n");
    } else {
        const Command& command = rowNamed(all, "command", words.front());
        const Arguments arguments = parseArguments(command, {words.begin() + 1, words.end()});
        if (!arguments.has("help")) return command.run(arguments);
        print(helpText(command));
    }
    return exit_code::Held;
}

int complain(std::string_view message, int status) {
    std::fflush(stdout);
    printNotice(fmt::format("informer-sim: {}", message));
    return status;
}

}  // namespace
}  // namespace informer_sim

int main(int argc, char** argv) {
    using namespace informer_sim;
    // A closed pipe or a file size limit must not kill a run halfway through its journal.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status = dispatch({argv + 1, argv + argc});
        finishPrinting();
        return status;
    } catch (const InputError& error) {
        return complain(error.what(), exit_code::BadInput);
    } catch (const Refusal& error) {
        return complain(fmt::format("refused: {}", error.what()), exit_code::Failed);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", exit_code::Environment);
    } catch (const std::exception& error) {
        return complain(error.what(), exit_code::Environment);
    }
}
