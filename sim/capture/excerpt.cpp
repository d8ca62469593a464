#include "sim/capture/excerpt.hpp"

#include <algorithm>

#include "core/object/containers.hpp"
#include "sim/capture/tree.hpp"

namespace informer_sim {
namespace {

using Hops = std::span<const PathSegment>;

// Every path that a template reads, from the root. A filter reads its subject in every element.
void addPathsRead(std::span<const PathTemplate::Part> parts, const Path& base, std::vector<Path>& paths) {
    for (const PathTemplate::Part& part : parts) {
        if (part.type == PathTemplate::Part::Type::Text) continue;
        Path path = base;
        for (const PathSegment& segment : part.path) {
            path.push_back(segment);
            if (segment.type != PathSegment::Type::Filter) continue;
            addPathsRead({{{.type = PathTemplate::Part::Type::Lookup, .path = segment.subject}}}, path, paths);
        }
        if (part.type == PathTemplate::Part::Type::Range) {
            addPathsRead(part.body, path, paths);
        } else {
            paths.push_back(std::move(path));
        }
    }
}

void addPathsRead(std::string_view text, std::vector<Path>& paths) {
    addPathsRead(PathTemplate::parse(text).parts, {}, paths);
}

// What the paths reach, or null. A list keeps all its elements, so that their places stay the same.
Node reachedBy(const Node& node, const std::vector<Hops>& paths) {
    const bool whole = std::any_of(paths.begin(), paths.end(), [](Hops path) { return path.empty(); });
    if (node.isScalar()) return whole ? node : Node();
    Node kept{.type = node.type, .key = node.key};
    bool reached = whole;
    for (const Node& item : node.items) {
        std::vector<Hops> below;
        for (const Hops path : paths) {
            if (path.empty()) {
                below.push_back(path);
            } else if (path.front().type != PathSegment::Type::Field || path.front().field == item.key) {
                below.push_back(path.subspan(1));
            }
        }
        Node part = below.empty() ? Node() : reachedBy(item, below);
        reached = reached || !part.isNull();
        if (!part.isNull() || node.isList())
            kept.items.push_back(part.isNull() && item.isMap() ? Node::map() : std::move(part));
    }
    return reached ? kept : Node();
}

}  // namespace

Excerpt::Excerpt(std::span<const JsonPath> indexes) {
    for (const JsonPath& index : indexes) addPathsRead(index.text().str(), ofOthers_);
    addPathsRead("{.metadata.labels}{range .metadata.ownerReferences[*]}{.kind}{.name}{end}", ofOthers_);
    ofPods_ = ofOthers_;
    addPathsRead("{.spec.nodeName}{.status.phase}", ofPods_);
}

Node Excerpt::of(const Object& object, Name kind) const {
    constexpr std::size_t longestKept = 60;
    const Node root = treeOf(object);
    const bool isPod = kind.str() == "Pod";
    std::vector<Path> paths = isPod ? ofPods_ : ofOthers_;
    // Of a kind that we know nothing about, the short, plain fields tell the most.
    for (const Node& section : root.items) {
        if (isPod || (section.key != "spec" && section.key != "status" && section.key != "data")) continue;
        for (const Node& field : section.items) {
            if (field.isScalar() && field.text.size() <= longestKept)
                paths.push_back({{.field = section.key}, {.field = field.key}});
        }
    }

    Node kept = reachedBy(root, {paths.begin(), paths.end()});
    if (Node* metadata = editable(&kept, "metadata")) {
        // With finalizers, the script's `delete` would not be the deletion.
        const std::vector<std::string> owned{"name",       "namespace",         "uid",       "resourceVersion",
                                             "generation", "deletionTimestamp", "finalizers"};
        std::erase_if(metadata->items, [&](const Node& field) { return contains(owned, field.key); });
    }
    std::erase_if(kept.items, [](const Node& field) { return field.key == "metadata" && field.items.empty(); });
    return kept.isNull() ? Node::map() : kept;
}

Node mergePatch(const Node& from, const Node& to) {
    Node patch = Node::map();
    for (const Node& field : to.items) {
        const Node* before = from.find(field.key);
        if (before != nullptr && sameValue(*before, field)) continue;
        patch.add(field.key,
                  before != nullptr && before->isMap() && field.isMap() ? mergePatch(*before, field) : field);
    }
    for (const Node& field : from.items) {
        // The object's name is in its metadata too, so that must not go as a whole.
        if (to.find(field.key) == nullptr)
            patch.add(field.key, field.key == "metadata" ? mergePatch(field, Node::map()) : Node());
    }
    return patch;
}

}  // namespace informer_sim
