#include "sim/server/writes.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

using Json = nlohmann::json;
using Paths = std::span<const JsonPath>;

Json fieldOf(const Json& parent, const char* field) {
    return parent.is_object() ? parent.value(field, Json()) : Json();
}

Json& metadataOf(Json& body) {
    if (!body.is_object() || !body["metadata"].is_object()) throw Refusal("an object's metadata must be a mapping");
    return body["metadata"];
}

Object seal(Json& body, Version version, Paths paths) {
    metadataOf(body)["resourceVersion"] = std::to_string(version);
    return Object::parse(body.dump(), paths);
}

std::string timestamp(Duration now) {
    constexpr std::time_t clockZero = 1735689600;  // 2025-01-01T00:00:00Z
    return fmt::format("{:%FT%TZ}",
                       fmt::gmtime(clockZero + std::chrono::duration_cast<std::chrono::seconds>(now).count()));
}

Write create(const WriteRequest& request, Version version, Paths paths) {
    const std::string& key = request.key.str();
    const std::size_t slash = key.find('/');
    Json body{{"kind", request.kind.str()}, {"metadata", {{"name", key.substr(slash + 1)}}}};
    if (slash != std::string::npos) body["metadata"]["namespace"] = key.substr(0, slash);
    body.merge_patch(Json::parse(request.fields));

    Json& metadata = metadataOf(body);
    metadata["uid"] = fmt::format("uid-{}", version);
    metadata["generation"] = 1;
    metadata.erase("deletionTimestamp");
    const Object object = seal(body, version, paths);
    if (object.key() != request.key)
        throw Refusal(fmt::format("the metadata names {}, not {}", object.key().str(), key));
    return {request.kind, EventType::Added, object, {}};
}

Write removal(Name kind, const Object& current, Version version, Paths paths) {
    return {kind, EventType::Deleted, atVersion(current, version, paths), current};
}

std::optional<Write> update(const WriteRequest& request, const Object& current, Version version, Paths paths) {
    const Json before = Json::parse(current.json());
    const Json patch = Json::parse(request.fields);
    const Json based = fieldOf(fieldOf(patch, "metadata"), "resourceVersion");
    const std::string basedText = based.is_string() ? based.get<std::string>() : based.dump();
    if (!based.is_null() && !basedText.empty() && basedText != std::to_string(current.version())) {
        throw Refusal(fmt::format("conflict: {} is at resourceVersion {}, and the update is based on {}",
                                  request.key.str(), current.version(), basedText));
    }

    Json after = before;
    after.merge_patch(patch);
    Json& metadata = metadataOf(after);
    const Json& former = before.at("metadata");
    for (const char* fixed : {"name", "namespace"}) {
        if (fieldOf(metadata, fixed) != fieldOf(former, fixed))
            throw Refusal(fmt::format("metadata.{} cannot change", fixed));
    }
    for (const char* owned : {"uid", "resourceVersion", "generation", "deletionTimestamp"}) {
        metadata.erase(owned);
        if (former.contains(owned)) metadata[owned] = former.at(owned);
    }
    if (after == before) return std::nullopt;
    if (metadata.contains("deletionTimestamp") && fieldOf(metadata, "finalizers").empty()) {
        return removal(request.kind, current, version, paths);
    }
    if (fieldOf(after, "spec") != fieldOf(before, "spec")) metadata["generation"] = current.generation() + 1;
    return Write{request.kind, EventType::Modified, seal(after, version, paths), current};
}

std::optional<Write> remove(Name kind, const Object& current, Version version, Duration now, Paths paths) {
    Json body = Json::parse(current.json());
    Json& metadata = metadataOf(body);
    if (fieldOf(metadata, "finalizers").empty()) return removal(kind, current, version, paths);
    if (metadata.contains("deletionTimestamp")) return std::nullopt;
    metadata["deletionTimestamp"] = timestamp(now);
    return Write{kind, EventType::Modified, seal(body, version, paths), current};
}

}  // namespace

std::optional<Write> plan(const Server& server, const WriteRequest& request, Duration now, Paths paths) {
    const Object current = server.get(request.kind, request.key);
    const Version version = server.version() + 1;
    const bool creating = request.verb == WriteRequest::Verb::Create;
    if (creating == static_cast<bool>(current)) {
        throw Refusal(fmt::format("{} {} {}", request.kind.str(), request.key.str(),
                                  creating ? "already exists" : "is not on the server"));
    }
    if (creating) return create(request, version, paths);
    if (request.verb == WriteRequest::Verb::Update) return update(request, current, version, paths);
    return remove(request.kind, current, version, now, paths);
}

Object patched(const Object& object, const std::string& patch, Paths paths) {
    Json body = Json::parse(object.json());
    body.merge_patch(Json::parse(patch));
    return Object::parse(body.dump(), paths);
}

Object atVersion(const Object& object, Version version, Paths paths) {
    Json body = Json::parse(object.json());
    return seal(body, version, paths);
}

}  // namespace informer_sim
