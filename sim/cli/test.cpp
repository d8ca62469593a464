#include <filesystem>
#include <set>

#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/jobs.hpp"
#include "sim/suite/grading.hpp"
#include "sim/suite/report.hpp"
#include "sim/suite/update.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

struct TestPlan {
    std::vector<std::string> clients;  // the empty name stands for each scenario's own
    std::optional<Scenario> key;
    bool update = false;
};

bool isOnDisk(const std::string& path) {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

std::vector<std::string> scenariosNamedBy(const std::string& operand, const std::string& key) {
    std::error_code error;
    if (std::filesystem::is_directory(operand, error)) {
        std::vector<std::string> files = scenariosUnder(operand);
        if (key.empty()) return files;
        std::erase_if(files, [&](const std::string& file) { return std::filesystem::equivalent(file, key, error); });
        return files;
    }
    if (operand == "-" || isOnDisk(operand)) return {operand};
    std::vector<std::string> group;
    for (const BuiltIn& each : builtIns()) {
        if (each.group == operand) group.push_back(each.name);
    }
    if (!group.empty()) return group;
    loadScenario(operand);  // a name that is nothing at all is a mistake in the command, not a failed case
    return {operand};
}

std::vector<std::string> scenariosToTest(const Arguments& arguments) {
    std::vector<std::string> files;
    std::set<std::string> seen;
    for (const std::string& operand : arguments.operands) {
        for (std::string& file : scenariosNamedBy(operand, arguments.text("against"))) {
            if (seen.insert(std::filesystem::path(file).lexically_normal()).second) files.push_back(std::move(file));
        }
    }
    if (files.empty()) throw InputError("no scenario was found: the files must end in .yaml, .yml or .json");
    return files;
}

TestPlan testPlanOf(const Arguments& arguments) {
    TestPlan plan{.update = arguments.has("update")};
    if (arguments.text("client") == "all") {
        if (plan.update) throw InputError("--update needs one client, since they may not agree on what happened");
        for (const Client& client : clients()) plan.clients.emplace_back(client.name);
    } else {
        plan.clients.emplace_back(arguments.has("client") ? clientNamed(arguments.text("client")).name : "");
    }
    if (arguments.has("against")) {
        if (plan.update) throw InputError("give --update or --against, not both");
        plan.key = loadScenario(arguments.text("against"));
    }
    return plan;
}

Scenario scenarioToTest(const std::string& file, const TestPlan& plan) {
    if (!plan.key) return loadScenario(file);
    return isOnDisk(file) || file == "-" ? against(readFile(file), file, *plan.key)
                                         : against(loadScenario(file), *plan.key);
}

void updateFile(const Scenario& scenario, const std::string& file, TestCase& result) {
    std::error_code error;
    Update update{scenario.text, {"not updated: this is not a file"}};
    if (std::filesystem::is_regular_file(file, error)) update = updateExpectations(scenario, result.client);
    if (update.text != scenario.text) {
        writeFile(file, update.text);
        result = runCase(parseScenario(update.text, file), result.client, nullptr);
        result.updated = true;
    }
    result.notes.insert(result.notes.end(), update.notes.begin(), update.notes.end());
}

std::vector<TestCase> testFile(const std::string& file, const TestPlan& plan) {
    std::vector<TestCase> cases;
    try {
        const Scenario scenario = scenarioToTest(file, plan);
        for (const std::string& client : plan.clients)
            cases.push_back(runCase(scenario, client, plan.key ? &*plan.key : nullptr));
        if (plan.update && !cases.front().passed()) updateFile(scenario, file, cases.front());
    } catch (const InputError& error) {
        return {{.file = file, .problems = {error.what()}, .malformed = true}};
    }
    return cases;
}

int test(const Arguments& arguments) {
    const Shard shard = shardOf(arguments);
    const TestPlan plan = testPlanOf(arguments);
    const std::vector<std::string> files = scenariosToTest(arguments);
    if (arguments.has("junit")) {
        if (arguments.text("junit") == "-") throw InputError("--junit needs a file name");
        refuseToOverwrite(arguments.text("junit"), files);
        refuseToOverwrite(arguments.text("junit"), arguments.all("against"));
    }

    std::vector<std::vector<TestCase>> byFile(shard.share(files.size()));
    inParallel(byFile.size(), jobsOf(arguments), [&](std::size_t task, std::size_t /*worker*/) {
        byFile[task] = testFile(files[shard.place(task)], plan);
    });
    std::vector<TestCase> cases;
    for (std::vector<TestCase>& some : byFile) std::move(some.begin(), some.end(), std::back_inserter(cases));

    arguments.wantsJson() ? printJson(jsonReport(cases)) : print(textReport(cases, arguments.has("verbose")));
    if (arguments.has("junit")) writeFile(arguments.text("junit"), junitReport(cases));
    return countFailed(cases) == 0 ? exit_code::Held : exit_code::Failed;
}

const Registration testCommand(110, [] {
    return Command{
        .name = "test",
        .operands = "PATH...",
        .mostOperands = Command::any,
        .summary = "Run every scenario under the paths, in parallel and with no journal",
        .details =
            "A PATH is a file, a folder of .yaml, .yml and .json files, or a built-in scenario or group.\n"
            "A malformed file is one failed case. Finding no scenario is exit 2.",
        .examples = {"test lessons", "test mine/ --client all --junit report.xml",
                     "test handed-in/ --against key.yaml --verbose"},
        .options = {{"client", "CLIENT|all", "run each scenario under this client, or under each of them"},
                    {"junit", "FILE", "also write a JUnit XML report"},
                    {"update", "", "rewrite failed expectations to what happened, and leave the rest of each file"},
                    {"against", "KEY", "grade homework: run each file's steps under KEY's set-up, then KEY's steps"},
                    option::shard(),
                    option::jobs(),
                    {"verbose", "", "list the cases that passed too, and every problem"},
                    option::output()},
        .run = test};
});

}  // namespace
}  // namespace informer_sim
