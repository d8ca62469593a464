#include "sim/serve/wire.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/json.hpp"

namespace informer_sim::serve {
namespace {

std::string eventLine(std::string_view type, const JsonTree& object) {
    return fmt::format("{{\"type\":\"{}\",\"object\":{}}}\n", type, compactJson(object));
}

JsonTree statusBody(const Status& status) {
    JsonTree body{{"kind", "Status"},    {"apiVersion", "v1"},        {"metadata", JsonTree::object()},
                  {"status", "Failure"}, {"message", status.message}, {"reason", status.reason}};
    if (!status.continuation.empty()) body["metadata"]["continue"] = status.continuation;
    if (!status.details.empty()) body["details"] = status.details;
    if (status.code == 504) {
        const JsonTree cause{{"reason", "ResourceVersionTooLarge"}, {"message", "Too large resource version"}};
        body["details"] = {{"causes", JsonTree::array({cause})}, {"retryAfterSeconds", 1}};
    }
    body["code"] = status.code;
    return body;
}

JsonTree typeFields(const Encoder& encoder, const char* suffix = "") {
    return {{"kind", (encoder.metadataOnly ? "PartialObjectMetadata" : encoder.resource.kind.str()) + suffix},
            {"apiVersion", encoder.metadataOnly ? "meta.k8s.io/v1" : encoder.resource.apiVersion}};
}

void fillEach(JsonTree& parent, const char* list, std::initializer_list<const char*> fields) {
    if (!parent.contains(list) || !parent[list].is_array()) return;
    for (JsonTree& element : parent[list]) {
        if (!element.is_object()) continue;
        for (const char* field : fields) element.emplace(field, "");
    }
}

// A real server writes these even when they are empty, and Java's typed models refuse an object without them.
void fillRequiredFields(const Resource& resource, JsonTree& stored) {
    fillEach(stored["metadata"], "ownerReferences", {"apiVersion", "kind", "name", "uid"});
    if (resource.kind != "Pod" || !stored.contains("spec") || !stored["spec"].is_object()) return;
    stored["spec"].emplace("containers", JsonTree::array());
    for (const char* list : {"containers", "initContainers"}) fillEach(stored["spec"], list, {"name"});
}

JsonTree wireBody(const Encoder& encoder, const Object& object, bool withType) {
    JsonTree stored = JsonTree::parse(object.json());
    fillRequiredFields(encoder.resource, stored);
    stored.erase("kind");
    stored.erase("apiVersion");
    JsonTree body = withType ? typeFields(encoder) : JsonTree::object();
    body["metadata"] = std::move(stored["metadata"]);
    stored.erase("metadata");
    if (!encoder.metadataOnly) body.update(stored);
    return body;
}

JsonTree bookmarkBody(const Encoder& encoder, Version version) {
    JsonTree body = typeFields(encoder);
    body["metadata"]["resourceVersion"] = std::to_string(version);
    return body;
}

}  // namespace

Status Status::notFound(const Resource& resource, const std::string& name) {
    const std::string group = resource.group();
    const std::string qualified = resource.plural + (group.empty() ? "" : "." + group);
    Status status{404,
                  "NotFound",
                  fmt::format("{} \"{}\" not found", qualified, name),
                  {{"name", name}, {"kind", resource.plural}}};
    if (!group.empty()) status.details["group"] = group;
    return status;
}

Status Status::expired(Version asked, Version oldest) {
    return {410, "Expired", fmt::format("too old resource version: {} ({})", asked, oldest)};
}

Status Status::tooLarge(Version asked, Version current) {
    return {504, "Timeout", fmt::format("Timeout: Too large resource version: {}, current: {}", asked, current)};
}

std::string Status::document() const { return compactJson(statusBody(*this)) + "\n"; }

std::string Status::event() const { return eventLine("ERROR", statusBody(*this)); }

std::string Encoder::object(const Object& object) const { return compactJson(wireBody(*this, object, true)) + "\n"; }

std::string Encoder::list(const Page& page) const {
    JsonTree head = typeFields(*this, "List");
    head["metadata"]["resourceVersion"] = std::to_string(page.version);
    if (!page.continuation.empty()) head["metadata"]["continue"] = page.continuation;
    if (page.remaining > 0) head["metadata"]["remainingItemCount"] = page.remaining;

    // Item by item, so that a large list is never one tree. Those of a built-in kind carry no type.
    std::string text = compactJson(head);
    text.pop_back();
    text += ",\"items\":[";
    for (const Object& item : page.items) {
        if (&item != page.items.data()) text += ',';
        text += compactJson(wireBody(*this, item, resource.custom || metadataOnly));
    }
    return std::move(text) + "]}\n";
}

std::string Encoder::event(const WatchEvent& event) const {
    return eventLine(nameOf(event.type),
                     event.object ? wireBody(*this, event.object, true) : bookmarkBody(*this, event.version));
}

std::string Encoder::endOfList(Version version) const {
    JsonTree body = bookmarkBody(*this, version);
    body["metadata"]["annotations"]["k8s.io/initial-events-end"] = "true";
    return eventLine(nameOf(EventType::Bookmark), body);
}

}  // namespace informer_sim::serve
