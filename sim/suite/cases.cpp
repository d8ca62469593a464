#include "sim/suite/cases.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "sim/engine/run.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

// A scenario's steps, of which the last ones may come from a key.
struct GradedScript {
    const Scenario& scenario;
    const Scenario* key;

    bool fromKey(std::uint64_t step) const {
        return key != nullptr && step + key->steps.size() > scenario.steps.size();
    }
    std::string where(std::uint64_t step, std::size_t line) const {
        return fmt::format("{}:{}", fromKey(step) ? key->name : scenario.name, line);
    }
    std::string where(std::uint64_t step) const {
        return step == 0 ? scenario.name : where(step, scenario.steps[step - 1].source.line);
    }
};

std::vector<std::string> problemsOf(const Outcome& outcome, const GradedScript& script) {
    std::vector<std::string> problems;
    for (const Failure& failure : outcome.failures) {
        std::string text =
            fmt::format("{}: {}\n{}", script.where(failure.step, failure.line), failure.message, failure.difference);
        text.pop_back();
        problems.push_back(std::move(text));
    }
    for (const std::string& name : outcome.unexpected) {
        const std::vector<Violation>& all = outcome.findings.violations();
        const Violation& first = *std::find_if(all.begin(), all.end(),
                                               [&](const Violation& each) { return nameOf(each.invariant) == name; });
        problems.push_back(fmt::format("{}: {}", script.where(first.step), violationPhrase(first)));
    }
    for (const std::string& name : outcome.unbroken)
        problems.push_back(fmt::format("{}: {} is in \"violates\", but did not break", script.scenario.name, name));
    return problems;
}

}  // namespace

std::vector<std::string> scenariosUnder(const std::string& folder) {
    namespace fs = std::filesystem;
    std::vector<std::string> files;
    try {
        for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
            const fs::path ending = entry->path().extension();
            std::error_code dangling;
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if ((ending == ".yaml" || ending == ".yml" || ending == ".json") &&
                       (entry->is_regular_file(dangling) || !entry->exists(dangling))) {
                files.push_back(entry->path());
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(fmt::format("{}: cannot list all of this folder: {}", folder, error.code().message()));
    }
    std::sort(files.begin(), files.end());
    return files;
}

TestCase runCase(const Scenario& scenario, std::string_view client, const Scenario* key) {
    const auto began = std::chrono::steady_clock::now();
    RunInfo info = scenario.runInfo(client);
    TestCase result{.file = scenario.name, .client = info.client, .title = scenario.title};
    if (info.bugs.size() != scenario.bugs.size()) result.notes.push_back(unusedBugsNote(scenario.bugs, info.client));

    const GradedScript script{scenario, key};
    Run run(scenario, std::move(info));
    try {
        result.problems = problemsOf(run.all(), script);
    } catch (const InputError& error) {
        std::string message = error.what();
        if (script.fromKey(run.audit().state().step) && message.starts_with(scenario.name))
            message.replace(0, scenario.name.size(), key->name);
        result.problems.push_back(std::move(message));
        result.malformed = true;
    }
    result.took = std::chrono::steady_clock::now() - began;
    return result;
}

}  // namespace informer_sim
