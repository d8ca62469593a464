#include <fmt/format.h>

#include <filesystem>

#include "sim/cli/inputs.hpp"
#include "sim/engine/run.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

int test(const Arguments& arguments) {
    std::vector<std::string> files;
    for (const std::string& operand : arguments.operands) {
        if (!std::filesystem::is_directory(operand)) {
            files.push_back(operand);
            continue;
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(operand)) {
            if (entry.path().extension() == ".yaml") files.push_back(entry.path());
        }
    }
    if (files.empty()) throw InputError("no scenario was found");
    std::sort(files.begin(), files.end());
    std::size_t failed = 0;
    for (const std::string& file : files) {
        const Scenario scenario = loadScenario(file);
        const Outcome outcome = Run(scenario, scenario.runInfo(arguments.text("client"))).all();
        for (const Failure& failure : outcome.failures) {
            print(
                printable(fmt::format("{}:{}: {}\n{}", file, failure.line, failure.message, failure.difference), true));
        }
        for (const std::string& name : outcome.unexpected) print(fmt::format("{}: {} broke\n", printable(file), name));
        for (const std::string& name : outcome.unbroken)
            print(fmt::format("{}: {} did not break\n", printable(file), name));
        failed += outcome.passed() ? 0 : 1;
    }
    print(fmt::format("{} passed, {} failed\n", files.size() - failed, failed));
    return failed == 0 ? exit_code::Held : exit_code::Failed;
}

const Registration registration(110, [] {
    return Command{.name = "test",
                   .operands = "PATH...",
                   .mostOperands = Command::any,
                   .summary = "Run every scenario under the paths",
                   .details = {},
                   .examples = {"test scenarios/"},
                   .options = {option::client()},
                   .run = test};
});

}  // namespace
}  // namespace informer_sim
