#include "sim/play/material.hpp"

#include "sim/scenario/built_in.hpp"

namespace informer_sim {
namespace {

std::vector<Material> gatherMaterial() {
    std::map<std::string, Material> byPath;
    for (const BuiltIn& file : builtIns()) {
        const bool ofExercise = file.group == "exercises";
        if (!ofExercise && file.group != "lessons" && file.group != "bugs") continue;
        const std::string path = ofExercise ? file.name.substr(0, file.name.rfind('/')) : file.name;
        Material& material = byPath[path];
        material.path = path;
        if (!ofExercise || file.name.ends_with("/starter")) {
            material.fileName = file.name + ".yaml";
            material.text = file.text;
        }
        if (ofExercise && file.name.ends_with("/key")) material.key = file.text;
        if (ofExercise && file.name.ends_with("/solution")) material.solution = file.text;
    }
    std::vector<Material> all;
    all.reserve(byPath.size());
    for (auto& [path, material] : byPath) all.push_back(std::move(material));
    return all;
}

}  // namespace

std::span<const Material> builtInMaterial() {
    static const std::vector<Material> all = gatherMaterial();
    return all;
}

Assignment::Assignment(std::string_view about) {
    constexpr std::string_view marker = "\nHint:";
    const std::size_t split = about.find(marker);
    goal = about.substr(0, split);
    if (split != std::string_view::npos) hint = about.substr(split + marker.size());
}

}  // namespace informer_sim
