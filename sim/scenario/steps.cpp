#include "sim/scenario/steps.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "sim/scenario/duration.hpp"
#include "sim/scenario/expectations.hpp"

namespace informer_sim {
namespace {

const Node& required(const Step& step, std::string_view field) {
    const Node* node = step.source.find(field);
    if (node == nullptr) step.source.fail(fmt::format("{} needs \"{}\"", nameOf(step.verb), field));
    return *node;
}

void needOneInformer(Step& step, const Scenario& scenario) {
    if (!step.informer.empty()) return;
    if (scenario.informers.size() > 1) {
        step.source.fail(fmt::format("there are several informers, so this {} needs \"informer\"", nameOf(step.verb)));
    }
    step.informer = scenario.informers.front().name;
}

Name checkedKey(const Node& where, const std::string& key) {
    if (key.empty() || key.starts_with('/') || key.ends_with('/') || key.find('/') != key.rfind('/')) {
        where.fail(fmt::format("bad key \"{}\": write namespace/name, or name alone", key));
    }
    return key;
}

// Labels and annotations are text, and the number 1.10 would reach an index or a selector as 1.1.
void refuseRespelledLabels(const Node& metadata) {
    for (const Node& group : metadata.items) {
        if (group.key != "labels" && group.key != "annotations") continue;
        for (const Node& label : group.items) {
            const bool typed = label.type == Node::Type::Number || label.type == Node::Type::Boolean;
            if (!typed || label.toJson() == label.text) continue;
            label.fail(fmt::format("YAML reads {} as {}: put quotes around it", label.text, label.toJson()));
        }
    }
}

std::string objectFields(const Node& fields) {
    if (const Node* metadata = fields.find("metadata")) refuseRespelledLabels(*metadata);
    std::string json = fields.toJson();
    if (json.size() > maxObjectBytes) {
        fields.fail(objectTooLarge());
    }
    return json;
}

void parseManifest(Step& step, const Node& manifest) {
    const Node* metadata = manifest.find("metadata");
    const Node* name = metadata == nullptr ? nullptr : metadata->find("name");
    if (name == nullptr) manifest.fail("a manifest needs metadata.name");
    if (const Node* with = step.source.find("with")) with->fail("\"with\" goes with a key, not with a whole manifest");
    const Node* space = metadata->find("namespace");
    step.key =
        checkedKey(*name, makeKey(space == nullptr || space->isNull() ? "" : space->asText(), name->asText()).str());
    if (const Node* kind = manifest.find("kind")) step.kind = kind->asText();
    step.fields = objectFields(manifest);
}

void parseWrite(Step& step, const Node& value, const Scenario& scenario) {
    if (step.verb == Verb::Create && value.isMap()) return parseManifest(step, value);
    step.key = checkedKey(value, value.asText());
    const bool patches = step.verb == Verb::Update || step.verb == Verb::Mutate;
    const Node* with = patches ? &required(step, "with") : step.source.find("with");
    if (with != nullptr && !with->asMap().empty()) step.fields = objectFields(*with);
    if (step.verb == Verb::Mutate) needOneInformer(step, scenario);
}

void parseStage(Step& step, const Node& value, const Scenario& /*scenario*/) {
    const std::vector<std::string> stages{"watch", "queue", "handlers"};
    const auto found = std::find(stages.begin(), stages.end(), value.asText());
    if (found == stages.end()) value.fail(unknownWord("stage", value.text, stages));
    step.stage = static_cast<Stage>(found - stages.begin());
    if (step.verb == Verb::Drop && step.stage != Stage::Watch) value.fail("only the watch can drop an event");
    if (const Node* handler = step.source.find("handler")) {
        if (step.stage != Stage::Handlers) handler->fail("\"handler\" goes with the handlers stage only");
        step.name = handler->asText();
    }
    if (const Node* times = step.source.find("times")) step.unrolled = step.count = times->asCount();
}

void parseRestart(Step& step, const Node& value, const Scenario& /*scenario*/) {
    if (!value.isNull()) value.fail("restart takes no value; write staleBy beside it, not under it");
    const Node* staleBy = step.source.find("staleBy");
    step.count = staleBy == nullptr ? 0 : staleBy->asCount();
}

void parseWait(Step& step, const Node& value, const Scenario& /*scenario*/) {
    step.duration = value.parsedBy(parseDuration);
}

void parseAddIndex(Step& step, const Node& value, const Scenario& /*scenario*/) {
    step.name = value.asText();
    step.path = required(step, "path").parsedBy([](const std::string& text) { return JsonPath(text); });
}

void parseAddHandler(Step& step, const Node& value, const Scenario& /*scenario*/) {
    step.handler = parseHandler(value.asText(), step.source);
}

void parseRepeat(Step& step, const Node& value, const Scenario& scenario) {
    step.count = value.asCount();
    required(step, "steps");
    std::uint64_t round = 0;
    forLongestRound(step, scenario, [&](const Step& inner) {
        if (!inner.label.empty()) inner.source.fail("a repeat is one step, so put the label on the repeat itself");
        round += std::max<std::uint64_t>(inner.unrolled, 1);
    });
    step.unrolled = std::min(step.count, maxUnrolledSteps + 1) * std::max<std::uint64_t>(round, 1);
}

void parseQuery(Step& step, const Node& value, const Scenario& scenario) {
    step.query.call = value.asText();
    if (const Node* args = step.source.find("args")) step.query.args = args->asTexts();
    if (const Node* via = step.source.find("via")) step.query.via = via->asText();
    value.parsedBy([&](const std::string&) { validate(step.query); });
    if (const Node* returns = step.source.find("returns")) {
        for (const Node& element : returns->asList()) {
            if (!element.isNull()) element.asText();
        }
    }
    needOneInformer(step, scenario);
}

void parseExpect(Step& step, const Node& value, const Scenario& scenario) {
    validateExpectation(value);
    if (value.items.size() > 1 || value.find("server") == nullptr) needOneInformer(step, scenario);
}

void parseSay(Step& step, const Node& value, const Scenario& /*scenario*/) { step.say = value.asText(); }

const VerbInfo& verbOf(const Node& node) {
    if (node.isNull()) node.fail("this step is empty; is there a \"-\" too many?");
    if (node.isScalar())
        return node.parsedBy([](const std::string& word) -> auto& { return rowNamed(verbs(), "verb", word); });
    const VerbInfo* chosen = nullptr;
    for (const Node& field : node.asMap()) {
        const auto info = std::find_if(verbs().begin(), verbs().end(), [&](auto& v) { return v.name == field.key; });
        if (info == verbs().end() || info->verb == Verb::Say) continue;
        if (chosen != nullptr) {
            field.fail(fmt::format("a step has one verb, but here are {} and {}; is a \"-\" missing?", chosen->name,
                                   field.key));
        }
        chosen = &*info;
    }
    if (chosen != nullptr) return *chosen;
    for (const Node& field : node.items) {
        if (contains(commonStepFields(), field.key)) continue;
        Node::named(field).parsedBy([](const std::string& word) { rowNamed(verbs(), "verb", word); });
    }
    if (node.find("say") == nullptr) node.fail("this step has no verb");
    return verbs().back();
}

void parseCommonFields(Step& step, const Scenario& scenario) {
    const Node& node = step.source;
    const InformerDefinition* informer = &scenario.informers.front();
    if (const Node* say = node.find("say")) step.say = say->asText();
    if (const Node* label = node.find("label")) step.label = label->asText();
    if (const Node* fails = node.find("fails")) step.fails = fails->asBoolean();
    if (const Node* named = node.find("informer")) {
        informer =
            named->parsedBy([&](const std::string& name) { return &rowNamed(scenario.informers, "informer", name); });
        step.informer = informer->name;
    }
    const Node* kind = node.find("kind");
    step.kind = kind == nullptr ? informer->spec.filter.kind : Name(kind->asText());
    if (const Node* only = node.find("only")) {
        if (only->asList().empty()) only->fail("\"only\" needs at least one client");
        for (const Node& client : only->items) step.only.emplace_back(client.parsedBy(clientNamed).name);
    }
}

}  // namespace

std::span<const VerbInfo> verbs() {
    static const std::vector<VerbInfo> table{
        {Verb::Create, "create", {"with"}, parseWrite},
        {Verb::Update, "update", {"with"}, parseWrite},
        {Verb::Delete, "delete", {}, parseWrite},
        {Verb::Bookmark, "bookmark", {}, nullptr},
        {Verb::Compact, "compact", {}, nullptr},
        {Verb::Disconnect, "disconnect", {}, nullptr},
        {Verb::Reconnect, "reconnect", {}, nullptr},
        {Verb::Relist, "relist", {}, nullptr},
        {Verb::Drop, "drop", {}, parseStage},
        {Verb::Start, "start", {}, nullptr},
        {Verb::Restart, "restart", {"staleBy"}, parseRestart},
        {Verb::Pause, "pause", {"handler"}, parseStage},
        {Verb::Resume, "resume", {"handler"}, parseStage},
        {Verb::Step, "step", {"handler", "times"}, parseStage},
        {Verb::Wait, "wait", {}, parseWait},
        {Verb::AddIndex, "addIndex", {"path"}, parseAddIndex},
        {Verb::AddHandler, "addHandler", {"resync", "ignores"}, parseAddHandler},
        {Verb::Mutate, "mutate", {"with"}, parseWrite},
        {Verb::Repeat, "repeat", {"steps", "as"}, parseRepeat},
        {Verb::Query, "query", {"args", "returns", "via"}, parseQuery},
        {Verb::Expect, "expect", {}, parseExpect},
        {Verb::Say, "say", {}, parseSay},
    };
    return table;
}

const std::string& nameOf(Verb verb) { return verbs()[code(verb)].name; }

const std::vector<std::string>& commonStepFields() {
    static const std::vector<std::string> fields{"say", "label", "informer", "kind", "only", "fails"};
    return fields;
}

HandlerOptions parseHandler(Name name, const Node& fields) {
    static const std::vector<std::string> calls{"tombstone", "same-version", "same-generation"};
    if (name.empty()) fields.fail("a handler needs a name");
    HandlerOptions options{name};
    if (const Node* resync = fields.find("resync")) options.resync = resync->parsedBy(parseDuration);
    if (const Node* ignores = fields.find("ignores")) {
        for (const Node& call : ignores->asList()) {
            const auto found = std::find(calls.begin(), calls.end(), call.asText());
            if (found == calls.end()) call.fail(unknownWord("call to ignore", call.text, calls));
            options.ignores |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(found - calls.begin()));
        }
    }
    return options;
}

Step parseStep(Node node, const Scenario& scenario) {
    const VerbInfo& info = verbOf(node);
    Step step{.verb = info.verb, .source = std::move(node)};
    for (const Node& field : step.source.items) {
        if (field.key == info.name || contains(info.fields, field.key) || contains(commonStepFields(), field.key))
            continue;
        std::vector<std::string> known = info.fields;
        known.insert(known.end(), commonStepFields().begin(), commonStepFields().end());
        field.fail(unknownWord(info.name + " field", field.key, known));
    }
    parseCommonFields(step, scenario);

    const Node none{.key = info.name, .line = step.source.line};
    const Node& value = step.source.isMap() ? *step.source.find(info.name) : none;
    if (info.parse != nullptr) {
        info.parse(step, value, scenario);
    } else if (!value.isNull()) {
        value.fail(fmt::format("{} takes no value; write its fields beside it, not under it", info.name));
    }
    if (step.unrolled > maxUnrolledSteps)
        value.fail(fmt::format("this unrolls past the limit of {} steps", maxUnrolledSteps));
    return step;
}

std::string Step::summary() const {
    std::string text = nameOf(verb);
    if (verb == Verb::Say) return text;
    if (verb == Verb::Expect) {
        for (const Node& field : source.find("expect")->items) text += (text == "expect" ? " " : ", ") + field.key;
        return text;
    }
    if (!key.empty()) {
        text += " " + key.str();
    } else if (const Node* value = source.find(text); value != nullptr && !value->isNull()) {
        text += " " + value->text;
    }
    for (const Node& field : source.items) {
        static const std::vector<std::string> hidden{"say", "label", "only", "fails", "returns", "steps", "as"};
        if (field.key == nameOf(verb) || contains(hidden, field.key)) continue;
        text += field.key == "args" ? " " + field.toFlow() : fmt::format(" {} {}", field.key, field.toFlow());
    }
    return text;
}

}  // namespace informer_sim
