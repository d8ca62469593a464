#include <fmt/format.h>
#include <fmt/ranges.h>

#include "visualize/diagram/tree.hpp"
#include "visualize/diagram/views.hpp"

namespace informer_sim::diagram {
namespace {

// Without --key: the object that this step wrote last, or else one of the first few that is in every index.
Name exampleKey(const Moment& moment, const InformerState& informer) {
    for (const Name key : moment.changedKeys(informer)) {
        if (informer.store.items.contains(key)) return key;
    }
    const std::vector<Name> first = firstKeys(informer.store.items, 8);
    for (const Name key : first) {
        const auto givesValue = [&](const auto& entry) { return !entry.second(informer.store.items.at(key)).empty(); };
        if (std::all_of(informer.store.indexers.begin(), informer.store.indexers.end(), givesValue)) return key;
    }
    return first.empty() ? Name() : first.front();
}

// Numbers the cells that indexing one cached object touches, and says what happens at each.
std::vector<std::string> numberSteps(Scene& scene, const Excerpt& excerpt, Name key) {
    const StoreIds ids{excerpt.informer.name};
    const Store& store = excerpt.informer.store;
    scene.visit(ids.item(key), 1);
    std::vector<std::string> gives;
    std::vector<std::string> made;
    for (const IndexExcerpt& index : excerpt.indexes) {
        const Values values = store.indexers.at(index.name)(store.items.at(key));
        gives.push_back(fmt::format("{} gives {}", index.name.str(),
                                    values.empty() ? "none, so it is not in that index" : someOf(values)));
        scene.visit(ids.index(index.name), 2);
        scene.visit(ids.function(index.name), 3);
        scene.visit(ids.function(index.name) + "#card:1", 4);
        for (const BucketExcerpt& bucket : index.buckets) {
            if (!contains(values, bucket.value)) continue;
            const std::string value = ids.value(index.name, bucket.value);
            const std::string entry = ids.entry(index.name, bucket.value, key);
            if (bucket.mark == Mark::Added) made.push_back(inQuotes(bucket.value));
            scene.visit(value, 5);
            scene.visit(entry, 6);
            scene.follow(ids.index(index.name), value);
            scene.follow(value, value + "#set");
            scene.follow(entry, ids.item(key));
        }
    }
    return {fmt::format("The object is stored once, in items, under the key {}.", inQuotes(key)),
            "For each index, its name finds the Index in indices.",
            "The same name finds the function in indexers.",
            fmt::format("The function turns the object into values: {}.", fmt::join(gives, "; ")),
            made.empty()
                ? "Each value finds its bucket, or makes one."
                : fmt::format("Each value finds its bucket, or makes one. This step made {}.", fmt::join(made, ", ")),
            "The key joins each of those buckets. A bucket holds keys, never objects."};
}

}  // namespace

std::vector<std::string> drawMaps(const History& history, std::span<const Seq> positions, const Focus& focus) {
    std::vector<Scene> scenes;
    forEachMoment(history, positions, focus, [&](const Moment& moment) {
        Scene& scene = scenes.emplace_back(Scene{moment.caption(focus)});
        for (const InformerState* informer : moment.informers(focus)) {
            const Name key = focus.key.empty() ? exampleKey(moment, *informer) : focus.key;
            Focus around = focus;
            around.key = {};
            Allowance allowance = treeAllowance(informer->store, around);
            if (!key.empty()) allowance.keys = {key};
            const Excerpt excerpt(moment, *informer, allowance);
            addTree(scene, moment, excerpt, true);
            if (scene.caption.steps.empty() && informer->store.items.contains(key))
                scene.caption.steps = numberSteps(scene, excerpt, key);
        }
        if (scene.caption.steps.empty() && !focus.key.empty())
            scene.caption.result = inQuotes(focus.key) + " is not cached here, so there is nothing to index.";
    });
    return drawScenes(scenes);
}

}  // namespace informer_sim::diagram
