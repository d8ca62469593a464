#include "sim/scenario/scenario.hpp"

#include <fmt/format.h>

#include "core/invariants/findings.hpp"
#include "sim/scenario/duration.hpp"
#include "sim/scenario/encoding.hpp"
#include "sim/scenario/steps.hpp"
#include "sim/scenario/yaml.hpp"

namespace informer_sim {
namespace {

JsonPath parsePath(const Node& node) {
    return node.parsedBy([](const std::string& text) { return JsonPath(text); });
}

std::vector<JsonPath> parseTransform(const Node& transform) {
    transform.allowOnly({"drop"}, "transform field");
    std::vector<JsonPath> paths;
    const Node* drop = transform.find("drop");
    if (drop == nullptr) return paths;
    for (const Node& path : drop->asList()) paths.push_back(path.parsedBy(JsonPath::toDrop));
    return paths;
}

InformerDefinition parseInformer(const Node& node) {
    node.allowOnly({"kind", "namespace", "selector", "fieldSelector", "indexes", "transform", "resync", "handlers"},
                   "informer field");
    if (node.key.empty()) node.fail("an informer needs a name");
    InformerDefinition informer{node.key};
    Filter& filter = informer.spec.filter;
    if (const Node* kind = node.find("kind")) filter.kind = kind->asText();
    if (const Node* space = node.find("namespace")) filter.space = space->asText();
    if (const Node* labels = node.find("selector")) filter.labels = labels->parsedBy(Selector::labels);
    if (const Node* fields = node.find("fieldSelector")) filter.fields = fields->parsedBy(Selector::fields);
    if (const Node* transform = node.find("transform")) informer.spec.drop = parseTransform(*transform);
    if (const Node* resync = node.find("resync")) informer.spec.resync = resync->parsedBy(parseDuration);
    if (const Node* indexes = node.find("indexes")) {
        for (const Node& index : indexes->asMap()) {
            if (index.key == namespaceIndex) index.fail("every informer has the namespace index already");
            informer.indexes.emplace_back(index.key, parsePath(index));
        }
    }
    if (const Node* handlers = node.find("handlers")) {
        for (const Node& handler : handlers->asMap()) {
            handler.allowOnly({"resync", "ignores"}, "handler field");
            informer.handlers.push_back(parseHandler(handler.key, handler));
        }
    } else {
        informer.handlers.push_back({"log"});
    }
    return informer;
}

template <typename LookUp>
std::vector<std::string> knownNames(const Node& list, const LookUp& lookUpName) {
    for (const Node& name : list.asList()) name.parsedBy(lookUpName);
    return list.asTexts();
}

void parseViolates(const Node& node, Scenario& scenario) {
    if (!node.isMap()) {
        for (const Client& client : clients())
            scenario.violates[std::string(client.name)] = knownNames(node, invariantNamed);
        return;
    }
    for (const Node& list : node.items) {
        Node::named(list).parsedBy(clientNamed);
        scenario.violates[list.key] = knownNames(list, invariantNamed);
    }
}

void parseSteps(Node& steps, Scenario& scenario) {
    NameSet labels;
    std::uint64_t unrolled = 0;
    scenario.steps.reserve(steps.asList().size());
    for (Node& node : steps.items) {
        const Step& step = scenario.steps.emplace_back(parseStep(std::move(node), scenario));
        if (!step.label.empty() && !labels.insert(step.label).second) {
            step.source.fail(fmt::format("the label \"{}\" is used twice", step.label.str()));
        }
        unrolled += step.unrolled;
        if (unrolled > maxUnrolledSteps)
            step.source.fail(fmt::format("the script unrolls past the limit of {} steps", maxUnrolledSteps));
    }
}

void parseDocument(Node root, Scenario& scenario) {
    if (!root.isMap()) root.fail("a scenario is a mapping with a list of \"steps\"");
    if (root.find("apiVersion") != nullptr)
        root.fail("this is a Kubernetes object, not a scenario; try informer-sim import");
    root.allowOnly({"title", "about", "client", "informers", "bugs", "check", "violates", "steps"}, "field");
    if (const Node* title = root.find("title")) scenario.title = title->asText();
    if (const Node* about = root.find("about")) scenario.about = about->asText();
    const Node* client = root.find("client");
    scenario.client = client == nullptr ? clients().front().name : client->parsedBy(clientNamed).name;
    if (const Node* names = root.find("bugs")) scenario.bugs = knownNames(*names, bugNamed);
    const Node* check = root.find("check");
    scenario.checks = check == nullptr ? defaultChecks() : knownNames(*check, invariantNamed);
    if (const Node* violates = root.find("violates")) parseViolates(*violates, scenario);

    if (const Node* informers = root.find("informers")) {
        for (const Node& informer : informers->asMap()) scenario.informers.push_back(parseInformer(informer));
    }
    if (scenario.informers.empty()) scenario.informers.push_back(parseInformer({.key = "pods"}));

    const auto steps =
        std::find_if(root.items.begin(), root.items.end(), [](const Node& n) { return n.key == "steps"; });
    if (steps == root.items.end()) root.fail("a scenario needs \"steps\"");
    parseSteps(*steps, scenario);
}

}  // namespace

Scenario parseScenario(std::string text, std::string name) {
    Scenario scenario;
    scenario.name = std::move(name);
    try {
        scenario.text = asUtf8(std::move(text));
        parseDocument(parseYaml(scenario.text), scenario);
    } catch (const LineError& error) {
        throw LineError(error.line, error.what() + lookalikeNote(scenario.text, error.line)).inFile(scenario.name);
    }
    return scenario;
}

RunInfo Scenario::runInfo(std::string_view asClient) const {
    RunInfo info{.title = title, .about = about, .sourceName = name.substr(name.rfind('/') + 1), .sourceText = text};
    info.client = clientNamed(asClient.empty() ? client : asClient).name;
    if (info.client == clients().front().name) info.bugs = bugs;
    if (const auto listed = violates.find(info.client); listed != violates.end()) info.violates = listed->second;
    info.checks = checks;
    // What one client is known to break, the others are held to.
    for (const auto& [breaker, names] : violates) {
        for (const std::string& invariant : names) {
            if (!contains(info.checks, invariant)) info.checks.push_back(invariant);
        }
    }
    for (const InformerDefinition& informer : informers) {
        for (const auto& [index, path] : informer.indexes) info.paths.push_back(path.text().str());
    }
    for (const Step& step : steps) {
        if (step.path) info.paths.push_back(step.path->text().str());
    }
    return info;
}

}  // namespace informer_sim
