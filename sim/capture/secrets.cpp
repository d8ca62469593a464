#include "sim/capture/secrets.hpp"

#include <array>

#include "core/object/containers.hpp"
#include "core/object/text.hpp"
#include "sim/capture/tree.hpp"

namespace informer_sim {
namespace {

bool mentions(std::string_view text, std::string_view word) { return text.find(word) != std::string_view::npos; }

// Tools that apply manifests keep the whole of the last one in an annotation: kubectl and kapp as
// JSON, Rancher compressed. OpenShift copies tokens.
bool copiesSecret(const Node& annotation, bool onSecret) {
    if (mentions(annotation.text, R"("Secret")")) return true;
    return onSecret &&
           (mentions(annotation.text, R"("data")") || mentions(annotation.text, R"("stringData")") ||
            annotation.key.ends_with("/last-applied-configuration") ||
            annotation.key == "objectset.rio.cattle.io/applied" || annotation.key == "openshift.io/token-secret.value");
}

// Whether there was anything to take out.
bool redactValues(Node& root, bool isSecret) {
    bool found = false;
    const auto redact = [&](Node& value) {
        value = {.type = Node::Type::String, .text = "REDACTED", .key = value.key};
        found = true;
    };
    for (Node& field : root.items) {
        // A list that is nested in a list is stored as one object.
        for (Node& item : field.items) found = (field.key == "items" && redactValues(item, false)) || found;
        if (field.key != "data" && field.key != "stringData") continue;
        if (!field.isMap() && !field.isNull()) redact(field);
        for (Node& value : field.items) redact(value);
    }
    if (Node* annotations = editable(editable(&root, "metadata"), "annotations")) {
        for (Node& annotation : annotations->items) {
            if (copiesSecret(annotation, isSecret || found)) redact(annotation);
        }
    }
    return found;
}

}  // namespace

std::optional<std::string> withoutSecrets(const Object& object, Name kind) {
    // A metadata-only view of a Secret has no values, but still has the annotation.
    const bool unknown =
        kind.empty() || contains(std::array{"PartialObjectMetadata", "List", "SecretList"}, kind.str());
    // A manifest typed by hand may have the case wrong.
    if (!unknown && lowerCased(kind.str()) != "secret") return std::nullopt;
    const std::string& json = object.json();
    if (unknown && !mentions(json, R"("data")") && !mentions(json, R"("stringData")") && !mentions(json, "Secret")) {
        return std::nullopt;
    }

    Node root = treeOf(object);
    return redactValues(root, !unknown) ? std::optional(root.toJson()) : std::nullopt;
}

}  // namespace informer_sim
