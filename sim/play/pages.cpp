#include "sim/play/pages.hpp"

#include <fmt/format.h>

#include "sim/play/what_if.hpp"
#include "visualize/player/page.hpp"
#include "visualize/text/json.hpp"

namespace informer_sim {
namespace {

// Only the script says what an expectation was, and which clients a step is for.
void addFromScript(JsonTree& reel, const Scenario& scenario) {
    constexpr std::size_t longestClaim = 400;
    const std::string client = reel["client"];
    for (JsonTree& shown : reel["steps"]) {
        const std::size_t number = shown["number"];
        if (shown["first"] == 0 || number > scenario.steps.size()) continue;
        const Step& step = scenario.steps[number - 1];
        if (!step.appliesTo(client)) shown["onlyFor"] = step.only;
        const Node* expect = step.source.find("expect");
        if (expect == nullptr || !step.appliesTo(client)) continue;
        for (const Node& field : expect->items) {
            const std::string value = field.toFlow();
            shown["claims"].push_back(field.key + ": " + (value.size() > longestClaim ? "as in the script" : value));
        }
    }
}

JsonTree wholeReel(const History& history, const Scenario& scenario) {
    if (const std::uint64_t fits = lastStepThatFits(history, 1); fits < history.lastStep()) {
        throw InputError(
            fmt::format("{}: only the first {} of its {} steps fit in the player; export takes --from and --to",
                        scenario.name, fits, history.lastStep()));
    }
    JsonTree reel = reelOf(history, {1, history.lastStep()});
    addFromScript(reel, scenario);
    return reel;
}

JsonTree liveReel(const Scenario& scenario, std::string_view client, const std::string& key) {
    JsonTree reel = wholeReel(*runWithinBounds(scenario, client), scenario);
    reel["source"] = scenario.text;
    if (!key.empty()) {
        const std::vector<std::string> problems = shortfalls(scenario, parseScenario(key, "key.yaml"));
        reel["grade"] = {{"met", problems.empty()}, {"problems", problems}};
    }
    return reel;
}

// Every page of the course is one folder below the index.
JsonTree pageInCourse(const Material& material, JsonTree reel) {
    JsonTree data{{"reel", std::move(reel)}, {"home", {{"href", "../index.html"}, {"title", "All the lessons"}}}};
    const std::span<const Material> all = builtInMaterial();
    for (std::size_t next = 1; next < all.size(); ++next) {
        if (all[next - 1].path != material.path || all[next].group() != material.group()) continue;
        data["next"] = {{"href", "../" + all[next].path + ".html"}, {"title", all[next].scenario().title}};
    }
    return data;
}

const std::string& keyOfExercise(const std::string& path, const Material* opened) {
    if (opened != nullptr && opened->path == path) return opened->key;
    for (const Material& material : builtInMaterial()) {
        if (material.path == path) return material.key;
    }
    throw InputError("there is no such exercise");
}

}  // namespace

std::string exportedPage(const History& history, StepRange range) {
    JsonTree reel = reelOf(history, range);
    const RunInfo& info = history.info();
    if (!info.imported) {
        try {
            addFromScript(reel, parseScenario(info.sourceText, info.sourceName));
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a journal's run may come from no whole scenario
        }
    }
    return playerPage({{"reel", std::move(reel)}});
}

std::string coursePage(const Material& material, const History& history) {
    return playerPage(pageInCourse(material, wholeReel(history, material.scenario())));
}

std::string livePage(const Material& material, std::string_view client) {
    const Scenario scenario = material.scenario();
    JsonTree data = pageInCourse(material, liveReel(scenario, client, material.key));
    JsonTree live{{"client", client}};
    for (const Client& each : clients()) live["clients"].push_back(each.name);
    for (const QueryCall& call : queryCalls())
        live["calls"].push_back({{"name", call.name}, {"arguments", call.arguments}});
    data["live"] = std::move(live);
    if (!material.key.empty()) {
        const Assignment assignment(scenario.about);
        data["exercise"] = {{"name", material.path},
                            {"goal", assignment.goal},
                            {"hint", assignment.hint},
                            {"solution", material.solution}};
    }
    return playerPage(data);
}

std::string rerun(std::string_view request, const Material* opened) {
    std::map<std::string, std::string> fields;
    std::uint64_t after = 0;
    try {
        const JsonTree tree = JsonTree::parse(request, [](int depth, JsonTree::parse_event_t, JsonTree&) {
            if (depth > 1) throw InputError("this is not a request to run a scenario: its fields are nested");
            return true;
        });
        for (const char* name : {"text", "name", "client", "exercise", "insert"}) fields[name] = tree.value(name, "");
        after = tree.value("after", after);
    } catch (const JsonTree::exception& error) {
        throw InputError(fmt::format("this is not a request to run a scenario: {}", error.what()));
    }
    const std::string key = fields["exercise"].empty() ? "" : keyOfExercise(fields["exercise"], opened);
    // A mistake in the scenario is an answer, and not a failed request: the page shows it and goes on.
    try {
        Scenario scenario = parseScenario(fields["text"], fields["name"].empty() ? "scenario" : fields["name"]);
        if (!fields["insert"].empty()) scenario = withStep(scenario, after, fields["insert"]);
        return compactJson({{"reel", liveReel(scenario, fields["client"], key)}});
    } catch (const InputError& error) {
        return compactJson({{"error", error.what()}});
    }
}

}  // namespace informer_sim
