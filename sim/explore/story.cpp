#include "sim/explore/story.hpp"

#include <fmt/format.h>

#include <array>

#include "core/cache/notation.hpp"
#include "sim/engine/run.hpp"
#include "sim/scenario/steps.hpp"
#include "sim/scenario/yaml.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

std::string brieflyListed(const std::vector<std::string>& items) { return items.empty() ? "nothing" : someOf(items); }

// What each part of an informer holds, in words.
struct Holdings {
    std::vector<std::string> watch, queue, cache;

    explicit Holdings(const InformerState& informer) {
        for (const WatchEvent& event : informer.watch)
            watch.push_back(eventPhrase(event.type, event.object, event.version));
        for (const std::vector<Delta>& entry : informer.queue) {
            for (const Delta& delta : entry) queue.push_back(notation(delta));
        }
        cache = notations(informer.store.list());
    }
};

std::string actionOf(const Step& step, const Holdings& before, bool ticked) {
    using ByStage = std::array<const char*, 3>;
    switch (step.verb) {
        case Verb::Create: return fmt::format("{} is created on the server.", step.key.str());
        case Verb::Update: return fmt::format("{} is updated on the server.", step.key.str());
        case Verb::Delete: return fmt::format("The server is told to delete {}.", step.key.str());
        case Verb::Start: return "The informer lists, and opens its watch.";
        case Verb::AddHandler: return fmt::format("The handler {} is added.", step.handler.name.str());
        case Verb::Wait: return ticked ? "Time passes, and the resync timer ticks." : "Time passes.";
        case Verb::Drop: return fmt::format("A faulty proxy swallows {}. The watch goes on.", before.watch.at(0));
        case Verb::Pause:
            return ByStage{"The watch stalls, as it does in an outage.",
                           "From here on the informer is slow to pop its queue.", "The handlers are busy."}
                .at(code(step.stage));
        case Verb::Resume:
            return ByStage{"The watch flows again.", "The informer works through its queue.", "The handlers catch up."}
                .at(code(step.stage));
        case Verb::Step:
            return fmt::format("The {} stage moves {}.", nameOf(step.stage),
                               step.count == 1 ? "once" : fmt::format("{} times", step.count));
        case Verb::Restart:
            return step.count == 0 ? "The process restarts, and lists afresh."
                                   : fmt::format("The process restarts, and reaches a server that is {} behind.",
                                                 counted(step.count, "write"));
        default:
            return "The watch ends with 410 Gone, and the informer lists again." +
                   (before.watch.empty() ? "" : fmt::format(" It never hears {}.", brieflyListed(before.watch)));
    }
}

std::string effectOf(const Holdings& before, const Holdings& after) {
    std::string text;
    if (after.watch != before.watch && !after.watch.empty())
        text += fmt::format(" Waiting in the watch: {}.", brieflyListed(after.watch));
    if (after.queue != before.queue && !after.queue.empty())
        text += fmt::format(" The queue holds {}.", brieflyListed(after.queue));
    if (after.cache != before.cache) text += fmt::format(" The cache holds {}.", brieflyListed(after.cache));
    return text;
}

// A kept step as it was typed, less what spoke of the old script. An added one from its fields.
Node fieldsOf(const Step& step) {
    const std::string& verb = nameOf(step.verb);
    Node fields = step.source;
    if (fields.isMap()) {
        const std::array stale{"say", "label", "only", "fails"};
        std::erase_if(fields.items, [&](const Node& field) { return contains(stale, field.key); });
        const auto lead = fields.items.begin() + (fields.find(verb) - fields.items.data());
        std::rotate(fields.items.begin(), lead, lead + 1);
        return fields;
    }
    fields = Node::map();
    const bool staged = contains(std::array{Verb::Pause, Verb::Resume, Verb::Step, Verb::Drop}, step.verb);
    const std::string value = staged ? std::string(nameOf(step.stage)) : notation(step.duration);
    fields.add(verb, staged || step.verb == Verb::Wait ? Node::string(value) : Node());
    if (step.verb == Verb::Step && step.count > 1) fields.add("times", Node::number(step.count));
    if (step.verb == Verb::Restart && step.count > 0) fields.add("staleBy", Node::number(step.count));
    if (!step.informer.empty()) fields.add("informer", Node::string(step.informer.str()));
    return fields;
}

// A mapping as lines, down to so many levels. What is deeper stays on one line.
std::string blockOf(const Node& map, const std::string& indent, int levels) {
    std::string text;
    for (const Node& field : map.items) {
        text += indent + Node::string(field.key).toFlow() + ":";
        if (levels > 1 && field.isMap() && !field.items.empty()) {
            text += "\n" + blockOf(field, indent + "  ", levels - 1);
        } else {
            text += field.isNull() ? "\n" : " " + field.toFlow() + "\n";
        }
    }
    return text;
}

std::string headerOf(const Model& model, Invariant invariant) {
    const RunInfo& info = model.info();
    Node header = Node::map();
    header.add("title", Node::string(fmt::format("How {} breaks under {}", nameOf(invariant), info.client)));
    header.add("about", Node::string(fmt::format("Found by exploring {}. The rule that breaks: {}.", info.sourceName,
                                                 invariantNamed(nameOf(invariant)).about)));
    header.add("client", Node::string(info.client));
    if (!info.bugs.empty()) header.add("bugs", Node::strings(info.bugs));
    if (info.checks != defaultChecks()) header.add("check", Node::strings(info.checks));
    const Node original = parseYaml(model.scenario().text);
    if (const Node* informers = original.find("informers")) header.add("informers", *informers);
    return blockOf(header, "", 4);
}

void joinSingleMoves(std::vector<Step>& script) {
    for (std::size_t later = script.size() - 1; later > 0; --later) {
        Step& earlier = script[later - 1];
        if (earlier.verb != Verb::Step || script[later].verb != Verb::Step || earlier.stage != script[later].stage)
            continue;
        earlier.count += script[later].count;
        script.erase(script.begin() + static_cast<std::ptrdiff_t>(later));
    }
}

// Shrinking that runs out of time can leave a write whose object is gone, or a drop with nothing to drop.
struct NoEffect : Observer {
    bool seen = false;
    void changed(const Change& change, const State& /*state*/) override {
        seen = seen || change.kind == Kind::Refused || change.kind == Kind::Idle;
    }
};

Violation violationOf(const Scenario& scenario, Invariant invariant) {
    const Outcome outcome = Run(scenario, scenario.runInfo()).all();
    for (const Violation& violation : outcome.findings.violations()) {
        if (violation.invariant == invariant && outcome.failures.empty()) return violation;
    }
    throw std::logic_error("the schedule that was found does not replay; please report this, with the scenario");
}

}  // namespace

Story tellStory(const Model& model, std::vector<Step> script, Invariant invariant) {
    joinSingleMoves(script);
    const auto start =
        std::find_if(script.begin(), script.end(), [](const Step& step) { return step.verb == Verb::Start; });
    const Name followed =
        start == script.end() || start->informer.empty() ? model.scenario().informers.front().name : start->informer;

    Story story{.text = headerOf(model, invariant) + "steps:\n"};
    NoEffect noEffect;
    Run run(model.scenario(), model.info(), {&noEffect});
    for (const Step& step : script) {
        const Holdings before(run.audit().state().informer(followed));
        const std::optional<Duration> tick = findNamed(run.world().participants, followed)->informer.nextTick();
        run.perform(step);
        if (std::exchange(noEffect.seen, false) && step.verb != Verb::Step) continue;
        Node fields = fieldsOf(step);
        fields.add("say", Node::string(actionOf(step, before, tick && tick <= run.world().now) +
                                       effectOf(before, Holdings(run.audit().state().informer(followed)))));
        story.text += blockOf(fields, "    ", 1).replace(0, 4, "  - ");
    }

    // From here on it is the text that counts, since that is what the user gets.
    const Scenario written = parseScenario(story.text, "the scenario that was found");
    for (const Step& step : written.steps) story.steps.push_back(step.summary());
    story.violation = violationOf(written, invariant);
    const std::string moral = violationPhrase(story.violation) + ".";
    story.text += "  - say: " + Node::string(moral).toFlow() + "\n";
    return story;
}

}  // namespace informer_sim
