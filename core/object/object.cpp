#include "core/object/object.hpp"

#include <fmt/format.h>

#include "core/object/dom.hpp"
#include "core/object/errors.hpp"
#include "core/object/json_path.hpp"

namespace informer_sim {
namespace {

// YAML turns `name: 123` into a number. The API server refuses that, and guessing would misread `1.10`.
std::string_view requireString(const Element& value, std::string_view field) {
    std::string_view text;
    if (value.get(text) != simdjson::SUCCESS && !value.is_null()) {
        throw InputError(fmt::format("metadata.{} must be a string: put quotes around it", field));
    }
    return text;
}

}  // namespace

Name makeKey(std::string_view space, std::string_view name) {
    if (space.empty()) return name;
    thread_local std::string key;
    return key.assign(space).append("/").append(name);
}

Object Object::parse(std::string json, std::span<const JsonPath> paths) {
    auto body = std::make_shared<Body>();
    Content& content = body->content;
    const Element root = parseDom(json);
    simdjson::dom::object metadata;
    if (root["metadata"].get(metadata) != simdjson::SUCCESS) throw InputError("an object has no metadata");

    std::string_view name;
    for (const auto [field, value] : metadata) {
        if (field == "name") name = requireString(value, field);
        if (field == "namespace") content.space = requireString(value, field);
        if (field == "uid") content.uid = scalarText(value);
        if (field == "resourceVersion") body->version = metadataNumber(value, field);
        if (field == "generation" && value.is_int64()) content.generation = value.get_int64().value_unsafe();
    }
    if (name.empty()) throw InputError("an object has no metadata.name");
    body->key = makeKey(content.space.str(), name);
    content.kind = stringAt(root, "kind");

    thread_local Values values;
    content.matches.reserve(paths.size());
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        const auto same = [&](const JsonPath& earlier) { return earlier.text() == path->text(); };
        if (std::any_of(paths.begin(), path, same)) continue;
        values.clear();
        path->appendValues(root, values);
        if (values.empty()) values.emplace_back();
        for (const Name value : values) content.matches.emplace_back(path->text(), value);
    }
    body->bytes = json.size();
    content.json = std::move(json);
    return {std::move(body), 0};
}

Object Object::lazy(Name key, Version version, std::size_t bytes, std::function<std::string()> fetch) {
    return {std::make_shared<Body>(Body{key, version, bytes, {}, {}, std::move(fetch)}), 0};
}

const Object::Content& Object::content() const {
    if (body_->fetch) {
        body_->content = std::move(parse(body_->fetch()).body_->content);
        body_->fetch = nullptr;
    }
    return body_->content;
}

}  // namespace informer_sim
