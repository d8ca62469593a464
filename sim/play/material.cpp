#include "sim/play/material.hpp"

#include <filesystem>

#include "visualize/resources.hpp"

namespace informer_sim {
namespace {

std::vector<Material> gatherMaterial() {
    constexpr std::string_view folder = "scenarios/";
    std::map<std::string, Material> byPath;
    for (const Resource& file : resources()) {
        if (!file.name.starts_with(folder) || !file.name.ends_with(".yaml")) continue;
        const std::filesystem::path name = file.name.substr(folder.size());
        const bool ofExercise = *name.begin() == "exercises";
        if (!ofExercise && *name.begin() != "lessons" && *name.begin() != "bugs") continue;
        const std::string path = ofExercise ? name.parent_path() : name.parent_path() / name.stem();
        Material& material = byPath[path];
        material.path = path;
        if (!ofExercise || name.stem() == "starter") {
            material.fileName = name;
            material.text = file.content;
        }
        if (ofExercise && name.stem() == "key") material.key = file.content;
        if (ofExercise && name.stem() == "solution") material.solution = file.content;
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
