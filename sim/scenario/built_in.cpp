#include "sim/scenario/built_in.hpp"

#include <algorithm>

#include "core/object/text.hpp"
#include "visualize/resources.hpp"

namespace informer_sim {

bool BuiltIn::answersTo(std::string_view typed) const {
    if (typed == name || typed == stem) return true;
    const std::string_view number = leadingDigits(stem);
    if (number.empty() || number == stem) return false;
    return typed == stem.substr(number.size() + 1) ||
           (group == "lessons" && (typed == number || "0" + std::string(typed) == number));
}

std::vector<BuiltIn> builtIns() {
    constexpr std::string_view folder = "scenarios/";
    constexpr std::string_view ending = ".yaml";
    std::vector<BuiltIn> all;
    for (const Resource& file : resources()) {
        if (!file.name.starts_with(folder) || !file.name.ends_with(ending)) continue;
        const std::string name(file.name.substr(folder.size(), file.name.size() - folder.size() - ending.size()));
        all.push_back({name, name.substr(0, name.find('/')), name.substr(name.find('/') + 1), file.content});
    }
    std::stable_partition(all.begin(), all.end(), [](const BuiltIn& each) { return each.group == "lessons"; });
    return all;
}

}  // namespace informer_sim
