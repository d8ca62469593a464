#include "sim/capture/decoder.hpp"

#include <fmt/format.h>

#include <array>

#include "core/object/dom.hpp"
#include "sim/capture/secrets.hpp"
#include "sim/scenario/node.hpp"
#include "sim/server/resource_names.hpp"

namespace informer_sim {
namespace {

// Every change is offered to every informer, so their number is bounded.
constexpr std::size_t maxCapturedKinds = 1000;

struct WireType {
    std::string_view name;
    EventType type;
};
constexpr std::array<WireType, 4> wireTypes{{{"ADDED", EventType::Added},
                                             {"MODIFIED", EventType::Modified},
                                             {"DELETED", EventType::Deleted},
                                             {"BOOKMARK", EventType::Bookmark}}};

template <typename Action>
void onLine(std::size_t line, const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        throw LineError(line, error.what());
    }
}

bool skipPrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view groupOf(Name apiVersion) {
    const std::string_view text = apiVersion.str();
    const std::size_t slash = text.find('/');
    return text.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string metadataText(const Element& root, std::string_view field) {
    Element value;
    return root["metadata"][field].get(value) == simdjson::SUCCESS && !value.is_null() ? scalarText(value) : "";
}

std::uint64_t numberInMetadata(const Element& root, std::string_view field) {
    Element value;
    return root["metadata"][field].get(value) == simdjson::SUCCESS ? metadataNumber(value, field) : 0;
}

Record::Error errorOf(const Element& status) {
    constexpr std::int64_t gone = 410;
    std::int64_t code = 0;
    if (status["code"].get(code) != simdjson::SUCCESS) code = 0;
    return {fmt::format("{} {}: {}", code, stringAt(status, "reason"), stringAt(status, "message")), code == gone};
}

}  // namespace

Decoder::Decoder(std::vector<JsonPath> paths, bool keepSecrets, OnRecord onRecord)
    : paths_(std::move(paths)), keepSecrets_(keepSecrets), onRecord_(std::move(onRecord)) {
    paths_.push_back(apiVersion_);
}

Object Decoder::parse(std::string json) const {
    constexpr std::size_t opening = 32;
    if (std::string_view(json).substr(0, opening).find_first_of(" \t\n") != std::string_view::npos) {
        // Indenting more than doubles an object. It is checked first, since minifying would mend `tr ue`.
        parseDom(json);
        std::string compact(json.size() + simdjson::SIMDJSON_PADDING, '\0');
        std::size_t size = 0;
        if (simdjson::minify(json.data(), json.size(), compact.data(), size) == simdjson::SUCCESS) {
            compact.resize(size);
            json.swap(compact);
        }
    }
    json.shrink_to_fit();
    return Object::parse(std::move(json), paths_);
}

// Takes out secret values, and gives the object's kind.
Name Decoder::admit(Object& object, ResourceType ofList) {
    ResourceType type = ofList;
    if (!object.kind().empty()) {
        const Values versions = apiVersion_.values(object);
        type = {versions.empty() ? Name() : versions.front(), object.kind()};
    }
    if (std::optional<std::string> safe = keepSecrets_ ? std::nullopt : withoutSecrets(object, type.kind)) {
        object = parse(std::move(*safe));
        ++secretsRedacted_;
    }
    return nameOfKind(type);
}

// Two versions of an API serve the same objects. Two groups may each have a kind of one name.
Name Decoder::nameOfKind(ResourceType type) {
    if (type.kind.empty()) return latestKind_;
    for (const KnownKind& known : kinds_) {
        if (known.type == type) return latestKind_ = known.name;
    }
    if (kinds_.size() == maxCapturedKinds)
        throw InputError(fmt::format("more kinds than the limit of {}", maxCapturedKinds));
    // A kind with a slip in it would silently get an informer of its own.
    const auto allowed = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-'; };
    if (!std::all_of(type.kind.str().begin(), type.kind.str().end(), allowed)) {
        throw InputError(
            fmt::format("\"{}\" is no kind: a kind has only ASCII letters, digits and -", type.kind.str()));
    }
    const std::string_view group = groupOf(type.apiVersion);
    latestKind_ = type.kind;
    for (const KnownKind& known : kinds_) {
        if (known.type.kind != type.kind && known.type.apiVersion == type.apiVersion &&
            singularOf(known.type.kind) == singularOf(type.kind)) {
            throw InputError(fmt::format("the kind {} is also spelled {}", known.type.kind.str(), type.kind.str()));
        }
        if (known.type.kind != type.kind) continue;
        if (type.apiVersion.empty() || known.type.apiVersion.empty() || groupOf(known.type.apiVersion) == group) {
            latestKind_ = known.name;
            break;
        }
        latestKind_ = fmt::format("{}.{}", type.kind.str(), group.empty() ? "core" : group);
    }
    kinds_.push_back({type, latestKind_});
    return latestKind_;
}

Record::Event Decoder::objectEvent(EventType type, std::string json) {
    Object object = parse(std::move(json));
    const Name kind = admit(object);
    const Version version = object.version();
    return {kind, {type, std::move(object), version}};
}

bool Decoder::eventLine(std::string_view text, std::size_t line) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    if (!skipPrefix(text, R"({"type":")") || !text.ends_with('}')) return false;
    for (const auto& [name, type] : wireTypes) {
        if (!skipPrefix(text, name)) continue;
        if (type == EventType::Bookmark || !skipPrefix(text, R"(","object":)")) return false;
        Record record{line, Record::Cut{}};
        try {
            record.content = objectEvent(type, std::string(text.substr(0, text.size() - 1)));
        } catch (const InputError&) {
            return false;
        }
        onRecord_(std::move(record));
        return true;
    }
    return false;
}

void Decoder::event(const std::string& type, Document& document) {
    if (document.object.empty()) throw InputError("a watch event needs an \"object\" that is a mapping");
    if (type.empty()) throw InputError("a watch event needs a \"type\"");
    const Element object = parseDom(document.object);
    if (stringAt(object, "kind") == "Table") throw InputError(tableRefusal);
    if (type == "ERROR") return onRecord_({document.line, errorOf(object)});
    const EventType known = rowNamed(wireTypes, "event type", type).type;
    if (known != EventType::Bookmark) return onRecord_({document.line, objectEvent(known, std::move(document.object))});

    Element annotations;
    const bool endsList = object["metadata"]["annotations"].get(annotations) == simdjson::SUCCESS &&
                          stringAt(annotations, "k8s.io/initial-events-end") == "true";
    onRecord_({document.line, Record::Event{nameOfKind({stringAt(object, "apiVersion"), stringAt(object, "kind")}),
                                            {known, {}, numberInMetadata(object, "resourceVersion")},
                                            endsList}});
}

void Decoder::list(const Document& document) {
    constexpr std::string_view ending = "List";
    const Element root = parseDom(document.rest);
    Record::List page{.version = numberInMetadata(root, "resourceVersion"),
                      .continues = !metadataText(root, "continue").empty()};
    if (!metadataText(root, "remainingItemCount").empty())
        page.remaining = numberInMetadata(root, "remainingItemCount");
    const std::string_view kind = stringAt(root, "kind");
    const ResourceType type{stringAt(root, "apiVersion"),
                            kind.ends_with(ending) ? kind.substr(0, kind.size() - ending.size()) : ""};

    if (items_.empty() && !type.kind.empty()) page.kinds.push_back({nameOfKind(type)});
    for (Object& object : std::exchange(items_, {})) {
        const Name itsKind = admit(object, type);
        itemsOfKind(page.kinds, itsKind).push_back(std::move(object));
    }
    onRecord_({document.line, std::move(page)});
}

void Decoder::item(std::string json, std::size_t line) {
    onLine(line, [&] { items_.push_back(parse(std::move(json))); });
}

void Decoder::document(Document document) {
    onLine(document.line, [&] {
        const Element root = parseDom(document.rest);
        const auto has = [&](std::string_view field) { return root[field].error() == simdjson::SUCCESS; };
        const std::string_view kind = stringAt(root, "kind");
        if (kind == "Table" && has("rows")) throw InputError(tableRefusal);
        if (document.hasItems || (kind.ends_with("List") && root["items"].is_null())) return list(document);
        if (kind == "Status" && has("code")) {
            Record::Error error = errorOf(root);
            if (!error.gone) throw InputError("this is not a list but the server's error " + error.message);
            return onRecord_({document.line, std::move(error)});
        }
        if (!has("metadata")) {
            if (has("steps")) throw InputError("this is a scenario, not a capture; try informer-sim run");
            if (has("type") || !document.object.empty()) return event(std::string(stringAt(root, "type")), document);
            throw InputError("this is no list, watch event or object: it has no \"items\", \"type\" or \"metadata\"");
        }

        // A custom resource may have a field of that name.
        if (!document.object.empty()) document.rest.insert(1, R"("object":)" + document.object + ",");
        Object object = parse(std::move(document.rest));
        const Name itsKind = admit(object);
        onRecord_({document.line, Record::Bare{itsKind, std::move(object)}});
    });
}

void Decoder::cut(std::size_t line, bool insideList) {
    if (insideList) {
        throw LineError(line, "the list that starts here is cut off, so its missing objects would look deleted");
    }
    onRecord_({line, Record::Cut{}});
}

}  // namespace informer_sim
