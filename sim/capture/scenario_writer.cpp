#include "sim/capture/scenario_writer.hpp"

#include <fmt/format.h>

#include "sim/capture/tree.hpp"
#include "sim/server/writes.hpp"

namespace informer_sim {
namespace {

std::string yamlText(std::string_view text) { return Node::string(std::string(text)).toFlow(); }

Node& mappingIn(Node& parent, const std::string& field) {
    if (parent.find(field) == nullptr) parent.add(field, Node::map());
    return *editable(&parent, field);
}

bool isTerminating(const Object& object) {
    static const JsonPath deletion(".metadata.deletionTimestamp");
    return !deletion.values(object).empty();
}

// The scripted server gives these fields values of its own.
bool readsServerField(std::string_view path) {
    constexpr std::array<std::string_view, 5> owned{"uid", "resourceVersion", "generation", "deletionTimestamp",
                                                    "finalizers"};
    return std::any_of(owned.begin(), owned.end(), [&](std::string_view field) {
        return path.find(fmt::format("metadata.{}", field)) != std::string_view::npos;
    });
}

}  // namespace

ScenarioWriter::ScenarioWriter(const RunInfo& info, std::vector<std::string> keys)
    : info_(info), excerpt_(info.parsedPaths()), keys_(std::move(keys)) {
    for (const std::string& key : keys_) seen_[key] = false;
}

bool ScenarioWriter::follows(Name key) {
    bool* seen = lookUp(seen_, key);
    if (seen != nullptr) *seen = true;
    return seen != nullptr || keys_.empty();
}

void ScenarioWriter::changed(const Change& change, const State& /*state*/) {
    if (change.kind == Kind::Informer) {
        scripts_[change.informer].kind = change.name;
    } else if (change.kind == Kind::List) {
        listing_ = change.informer;
    } else if (change.kind == Kind::Listed) {
        if (follows(change.key)) scripts_[listing_].listed.push_back(change.object);
    } else if (!listing_.empty()) {
        endList(std::exchange(listing_, {}));
    } else if (change.kind == Kind::Received && change.object && follows(change.key)) {
        change.event() == EventType::Deleted ? remove(change.informer, change.key)
                                             : write(change.informer, change.object);
    }
}

void ScenarioWriter::write(Name informer, const Object& object) {
    Script& script = scripts_[informer];
    const Name key = object.key();
    const Scripted* before = lookUp(script.objects, key);
    if (before != nullptr && before->captured.version() == object.version()) return;
    if (before != nullptr && before->captured.uid() != object.uid()) {
        remove(informer, key);
        before = nullptr;
    }

    Node fields = excerpt_.of(object, script.kind);
    Line line{informer, before == nullptr ? "create" : "update", key.str()};
    if (before != nullptr) {
        // An update that changes nothing is no write, and the handlers would not hear it.
        const Node* metadata = before->fields.find("metadata");
        const Node* annotations = metadata == nullptr ? nullptr : metadata->find("annotations");
        const Node* stamp = annotations == nullptr ? nullptr : annotations->find("capturedAt");
        const auto stampWith = [&](Node version) -> Node& {
            Node& into = mappingIn(mappingIn(fields, "metadata"), "annotations");
            if (into.find("capturedAt") == nullptr) into.add("capturedAt", std::move(version));
            return *editable(&into, "capturedAt");
        };
        if (stamp != nullptr) stampWith(*stamp);
        if (sameValue(fields, before->fields)) stampWith(Node::string("")).text = std::to_string(object.version());
        if (isTerminating(object) && !isTerminating(before->captured)) line.say = "It is marked for deletion.";
    }
    const Node with = before == nullptr ? fields : mergePatch(before->fields, fields);
    if (!with.items.empty()) line.with = with.toFlow();
    steps_.push_back(std::move(line));
    script.objects[key] = {std::move(fields), object};
}

void ScenarioWriter::remove(Name informer, Name key) {
    if (scripts_[informer].objects.erase(key) > 0) steps_.push_back({informer, "delete", key.str()});
}

// What a relist found changed, the script does behind the informer's back.
void ScenarioWriter::endList(Name informer) {
    Script& script = scripts_[informer];
    const bool relist = std::exchange(script.started, true);
    if (relist) steps_.push_back({informer, "disconnect"});
    const std::size_t before = steps_.size();
    NameSet present;
    for (const Object& object : std::exchange(script.listed, {})) {
        present.insert(object.key());
        write(informer, object);
    }
    for (const Name key : sortedKeys(script.objects)) {
        if (!present.contains(key)) remove(informer, key);
    }

    if (!relist) {
        steps_.push_back({informer, "start"});
    } else if (steps_.size() == before) {
        steps_.back().verb = "relist";
    } else {
        steps_.push_back({{}, "compact"});
        steps_.push_back({informer, "reconnect"});
    }
}

std::string ScenarioWriter::informersText(const State& state) const {
    std::string text = "informers:\n";
    for (const InformerState& informer : state.informers) {
        text += fmt::format("  {}:\n    kind: {}\n", yamlText(informer.name.str()),
                            yamlText(informer.spec->filter.kind.str()));
        if (informer.store.indexers.size() > 1) text += "    indexes:\n";
        for (const auto& [name, function] : informer.store.indexers) {
            if (name == Name(namespaceIndex)) continue;
            text += fmt::format("      {}: {}\n", yamlText(name.str()), yamlText(function.text().str()));
        }
    }
    return text;
}

std::string ScenarioWriter::expectationText(const InformerState& informer) const {
    const NameMap<Scripted>& objects = scripts_.at(informer.name).objects;
    std::string text = objects.empty() ? "  - expect:\n      items: {}\n" : "  - expect:\n      items:\n";
    for (const Name key : sortedKeys(objects)) text += fmt::format("        {}: \"*\"\n", yamlText(key.str()));

    std::string indices;
    for (const auto& [name, function] : informer.store.indexers) {
        if (name == Name(namespaceIndex) || readsServerField(function.text().str())) continue;
        // The scripted server adds a kind, drops nulls and respells numbers. An index that notices is not pinned.
        const auto survives = [&, &valuesOf = function](const auto& entry) {
            const WriteRequest request{WriteRequest::Verb::Create, informer.spec->filter.kind, entry.first,
                                       entry.second.fields.toJson()};
            return valuesOf(plan({}, request, {}, {})->object) == valuesOf(entry.second.captured);
        };
        if (!std::all_of(objects.begin(), objects.end(), survives)) continue;
        std::string buckets;
        for (const Name value : informer.store.listIndexFuncValues(name)) {
            Node keys = Node::list();
            for (const Name key : informer.store.indexKeys(name, value)) {
                if (objects.contains(key)) keys.items.push_back(Node::string(key.str()));
            }
            if (!keys.items.empty()) buckets += fmt::format("\n          {}: {}", yamlText(value.str()), keys.toFlow());
        }
        indices += fmt::format("        {}:{}\n", yamlText(name.str()), buckets.empty() ? " {}" : buckets);
    }
    return indices.empty() ? text : text + "      indices:\n" + indices;
}

std::string ScenarioWriter::text(const State& state) const {
    for (const std::string& key : keys_) {
        if (!seen_.at(key))
            throw InputError(
                fmt::format("--key {}: the capture has no object with this key, written namespace/name", key));
    }
    std::string text = fmt::format(
        "title: {}\n"
        "about: >-\n"
        "  Objects keep only a few fields, and the scripted server gives them new resourceVersions. An update that\n"
        "  changed none of those fields notes its real resourceVersion in the annotation capturedAt.\n"
        "client: {}\n{}steps:\n",
        yamlText(info_.title), info_.client, informersText(state));

    const auto informerField = [&](Name informer) {
        return informer.empty() || state.informers.size() == 1
                   ? ""
                   : fmt::format("    informer: {}\n", yamlText(informer.str()));
    };
    for (const Line& line : steps_) {
        std::string fields = informerField(line.informer);
        if (!line.with.empty()) fields += fmt::format("    with: {}\n", line.with);
        if (!line.say.empty()) fields += fmt::format("    say: {}\n", line.say);
        const std::string value = line.value.empty() ? "" : " " + yamlText(line.value);
        text += fmt::format("  - {}{}{}\n{}", line.verb, value.empty() && fields.empty() ? "" : ":", value, fields);
    }
    for (const InformerState& informer : state.informers)
        text += expectationText(informer) + informerField(informer.name);
    return text;
}

}  // namespace informer_sim
