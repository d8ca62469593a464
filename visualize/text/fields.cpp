#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

void collectChangedFields(const JsonTree& old, const JsonTree& now, const std::string& path,
                          std::vector<std::string>& paths) {
    static const std::vector<std::string> bookkeeping{".metadata.resourceVersion", ".metadata.generation",
                                                      ".metadata.managedFields", ".kind", ".apiVersion"};
    if (old == now || contains(bookkeeping, path)) return;
    // A map that comes or goes is told by its fields.
    if (old.is_null() && now.is_object() && !now.empty())
        return collectChangedFields(JsonTree::object(), now, path, paths);
    if (now.is_null() && old.is_object() && !old.empty())
        return collectChangedFields(old, JsonTree::object(), path, paths);
    if (!old.is_object() || !now.is_object()) return paths.push_back(path);
    const std::string inside = path + ".";
    for (const auto& [name, value] : now.items()) {
        collectChangedFields(old.value(name, JsonTree()), value, inside + name, paths);
    }
    for (const auto& [name, value] : old.items()) {
        if (!now.contains(name)) collectChangedFields(value, {}, inside + name, paths);
    }
}

}  // namespace

std::vector<std::string> changedFields(const Object& old, const Object& object) {
    std::vector<std::string> paths;
    if (old.body() == object.body()) return paths;
    collectChangedFields(JsonTree::parse(old.json(), nullptr, false), JsonTree::parse(object.json(), nullptr, false),
                         "", paths);
    return paths;
}

}  // namespace informer_sim
