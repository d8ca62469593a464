#include "sim/play/what_if.hpp"

#include <fmt/format.h>

#include "sim/engine/run.hpp"
#include "sim/scenario/steps.hpp"
#include "sim/scenario/yaml.hpp"
#include "sim/suite/grading.hpp"
#include "sim/suite/yaml_editor.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

// Stops a run that outgrows one request.
class RequestBudget : public Observer {
public:
    explicit RequestBudget(const Scenario& scenario) {
        std::uint64_t steps = 0;
        for (const Step& step : scenario.steps) steps += step.unrolled;
        if (steps > mostSteps) throw InputError(scenario.name + ": " + pastTheLimit(counted(mostSteps, "step")));
        if (scenario.informers.size() > mostInformers)
            throw InputError(scenario.name + ": " + pastTheLimit(counted(mostInformers, "informer")));
    }

    void changed(const Change& change, const State& /*state*/) override {
        if (change.seq > mostChanges) throw InputError(pastTheLimit(counted(mostChanges, "change")));
        if (change.kind == Kind::Write || change.kind == Kind::Item) bytes_ += change.object.bytes();
        if (bytes_ > mostBytes) throw InputError(pastTheLimit(fmt::format("{} MiB of objects", mostBytes >> 20U)));
        if (std::chrono::steady_clock::now() > deadline_)
            throw InputError(pastTheLimit(counted(mostSeconds, "second")));
    }

private:
    static constexpr std::uint64_t mostSteps = 50'000;
    static constexpr std::size_t mostInformers = 16;
    static constexpr Seq mostChanges = 200'000;
    static constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    static constexpr int mostSeconds = 5;

    static std::string pastTheLimit(const std::string& limit) {
        return fmt::format("this is past the live player's limit of {}; use run, then export", limit);
    }

    std::size_t bytes_ = 0;
    std::chrono::steady_clock::time_point deadline_ =
        std::chrono::steady_clock::now() + std::chrono::seconds(mostSeconds);
};

// For a text that cannot be edited in place, as when its steps are aliases.
std::string retyped(const Node& root) {
    std::string text;
    for (const Node& field : root.items) {
        text += field.key + (field.key == "steps" ? ":\n" : ": " + field.toFlow() + "\n");
        if (field.key != "steps") continue;
        for (const Node& step : field.items) text += "  - " + step.toFlow() + "\n";
    }
    return text;
}

bool readsAs(const std::string& text, const Node& wanted) {
    try {
        return sameValue(parseYaml(text), wanted);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Scenario withStep(const Scenario& scenario, std::uint64_t after, std::string_view step) {
    Node added = parseYaml(step);
    parseStep(added, scenario);
    if (added.isMap() && added.items.size() == 1 && added.items.front().isNull())
        added = Node::string(added.items.front().key);

    Node wanted = parseYaml(scenario.text);
    Node& steps =
        *std::find_if(wanted.items.begin(), wanted.items.end(), [](const Node& n) { return n.key == "steps"; });
    const Node typed = steps;
    after = std::min<std::uint64_t>(after, steps.items.size());
    steps.type = Node::Type::List;
    steps.items.insert(steps.items.begin() + static_cast<std::ptrdiff_t>(after), std::move(added));

    YamlEditor editor(scenario.text);
    editor.change(typed, steps);
    const std::string edited = editor.result();
    return parseScenario(readsAs(edited, wanted) ? edited : retyped(wanted), scenario.name);
}

std::unique_ptr<History> runWithinBounds(const Scenario& scenario, std::string_view client) {
    RequestBudget budget(scenario);
    auto history = std::make_unique<MemoryHistory>(scenario.runInfo(client));
    Run(scenario, history->info(), {history.get(), &budget}).all();
    return history;
}

std::vector<std::string> shortfalls(const Scenario& homework, const Scenario& key) {
    std::vector<std::string> problems;
    try {
        const Scenario graded = against(homework, key);
        RequestBudget budget(graded);
        const Outcome outcome = Run(graded, graded.runInfo(), {&budget}).all();
        for (const Failure& failure : outcome.failures) {
            problems.push_back(fmt::format(
                "{} ({}): {}\n{}",
                failure.step > homework.steps.size() ? "The key's check" : fmt::format("Step {}", failure.step),
                graded.steps.at(failure.step - 1).summary(), failure.message, failure.difference));
        }
        for (const std::string& name : outcome.unexpected) problems.push_back(name + " breaks, and must hold\n");
        for (const std::string& name : outcome.unbroken) problems.push_back(name + " holds, and must break\n");
    } catch (const InputError& error) {
        problems.emplace_back(error.what());
    }
    return problems;
}

}  // namespace informer_sim
