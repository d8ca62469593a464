#include "visualize/diagram/tree.hpp"

#include <fmt/format.h>

namespace informer_sim::diagram {
namespace {

// What an index function reads in an object: `nodeName: worker-a`.
void addFields(Part& card, const IndexExcerpt& index, const Values& values) {
    constexpr std::size_t most = 3;
    const std::string& path = index.function.str();
    const bool plainField = path.find_first_of("[{\\") == std::string::npos;
    const std::string lead = plainField ? path.substr(path.rfind('.') + 1) + ":" : index.name.str() + " gives";
    for (std::size_t at = 0; at < std::clamp<std::size_t>(values.size(), 1, most); ++at) {
        const std::string text = fmt::format("{} {}", lead, values.empty() ? "(none)" : values[at].str());
        const std::string rest = at + 1 == most && values.size() > most ? more(values.size() - most) : "";
        card.add({Role::Row, fmt::format("{}:{}", partId(card.id, index.name.str()), at), shortened(text, 48), rest,
                  Mark::Faint});
    }
}

void addPath(Part& card, Name function, Mark mark) {
    constexpr double widest = 280;
    for (std::string& line : wrapped(shortened(function.str(), 120), font::code, widest)) {
        card.add({Role::Row, fmt::format("{}:{}", card.id, card.parts.size()), std::move(line), {}, mark});
    }
}

Part itemCards(const StoreIds& ids, const Excerpt& excerpt) {
    constexpr std::size_t mostWithFields = 8;
    const Store& store = excerpt.informer.store;
    Part column{Role::Following, ids.of("objects"), "key → object"};
    for (const KeyLine& item : excerpt.items) {
        Part& card = column.add(cardOf({Role::Head, ids.item(item.key), item.key.str(), item.note, item.mark}));
        const Object object = store.getByKey(item.key);
        if (!object || excerpt.items.size() > mostWithFields) continue;
        for (const IndexExcerpt& index : excerpt.indexes) {
            if (index.name == namespaceIndex) continue;
            addFields(card, index, store.indexers.at(index.name)(object));
        }
    }
    if (excerpt.folded > 0 || excerpt.items.empty()) {
        column.add({Role::Card, ids.of("other-items")}).addRemark(excerpt.folded > 0 ? more(excerpt.folded) : "empty");
    }
    return column;
}

Part indexersPanel(Scene& scene, const StoreIds& ids, const Excerpt& excerpt) {
    Part panel{Role::Panel, ids.of("indexers"), "indexers",
               counted(excerpt.informer.store.indexers.size(), "function")};
    Part& column = panel.add({Role::Following, ids.of("functions"), "index name → function"});
    for (const IndexExcerpt& index : excerpt.indexes) {
        Part& card = column.add(cardOf({Role::Head, ids.function(index.name), index.name.str(), {}, index.mark}));
        addPath(card, index.function, Mark::Plain);
        scene.arrows.push_back({ids.function(index.name), ids.index(index.name), Mark::Faint, Arrow::Route::Unseen});
    }
    return panel;
}

Part indicesPanel(Scene& scene, const StoreIds& ids, const Excerpt& excerpt, bool withFunctions) {
    Part names{Role::Following, ids.of("names"), "index name"};
    Part values{Role::Following, ids.of("values"), "value"};
    Part sets{Role::Column, ids.of("sets"), "set of keys (bucket)"};
    for (const IndexExcerpt& index : excerpt.indexes) {
        const std::string indexId = ids.index(index.name);
        Part& name = names.add(cardOf({Role::Head, indexId, index.name.str(), {}, index.mark}, indexId));
        if (withFunctions) addPath(name, index.function, Mark::Faint);
        for (const BucketExcerpt& bucket : index.buckets) {
            const std::string valueId = ids.value(index.name, bucket.value);
            values.add(cardOf({Role::Row, valueId, bucket.value.str(), bucket.note, bucket.mark}, indexId));
            Part& set = sets.add({.role = Role::Card, .id = valueId + "#set", .group = indexId});
            addKeys(set, ids, index.name, bucket);
            scene.arrows.push_back({indexId, valueId, bucket.mark});
            scene.arrows.push_back({valueId, set.id, bucket.mark});
            for (const KeyLine& line : bucket.keys) {
                if (line.mark == Mark::Removed || line.mark == Mark::Missing) continue;
                scene.arrows.push_back({ids.entry(index.name, bucket.value, line.key), ids.item(line.key), line.mark});
            }
        }
        if (index.folded > 0 || index.buckets.empty()) {
            Part& rest = sets.add({.role = Role::Card, .id = indexId + "#rest", .group = indexId});
            rest.addRemark(foldedBuckets(index));
            scene.arrows.push_back({indexId, rest.id, Mark::Faint, Arrow::Route::Unseen});
        }
    }
    return {.role = Role::Panel,
            .id = ids.of("indices"),
            .text = "indices",
            .note = counted(excerpt.informer.store.indices.size(), "index"),
            .parts = {names, values, sets}};
}

}  // namespace

Allowance treeAllowance(const Store& store, const Focus& focus) {
    Allowance allowance{.items = focus.limit, .buckets = focus.limit, .index = focus.index};
    if (!focus.key.empty()) return {.items = 1, .buckets = focus.limit, .index = focus.index, .keys = {focus.key}};
    if (focus.limit > 0) return allowance;
    const bool whole = rowsOf(store, focus.index) <= mostTreeRows;
    const bool fewIndexes = !focus.index.empty() || store.indexers.size() == 1;
    allowance.items = whole ? mostTreeRows : fewIndexes ? 6 : 3;
    allowance.buckets = whole ? mostTreeRows : fewIndexes ? 6 : 2;
    return allowance;
}

Part cardOf(const Part& cell, std::string group) {
    return {.role = Role::Card, .id = cell.id + "#card", .group = std::move(group), .parts = {cell}};
}

void addKeys(Part& card, const StoreIds& ids, Name index, const BucketExcerpt& bucket) {
    for (const KeyLine& line : bucket.keys) {
        card.add({Role::Row, ids.entry(index, bucket.value, line.key), line.key.str(), line.note, line.mark});
    }
    if (bucket.keys.empty()) {
        card.addRemark(bucket.folded > 0 ? counted(bucket.folded, "key") : "no keys", Mark::Plain);
    } else if (bucket.folded > 0) {
        card.addRemark(more(bucket.folded));
    }
}

std::string foldedBuckets(const IndexExcerpt& index) {
    if (index.folded == 0) return "no buckets";
    return index.buckets.empty() ? counted(index.folded, "bucket") : more(index.folded, "bucket");
}

Part itemsPanel(const StoreIds& ids, const Store& store, Part column) {
    return {.role = Role::Panel,
            .id = ids.of("items"),
            .text = "items",
            .note = counted(store.items.size(), "object"),
            .parts = {std::move(column)}};
}

void addTree(Scene& scene, const Moment& moment, const Excerpt& excerpt, bool withIndexers) {
    const StoreIds ids{excerpt.informer.name};
    Part band{Role::Band, ids.of("informer"), moment.headingOf(excerpt.informer)};
    if (withIndexers) band.add(indexersPanel(scene, ids, excerpt));
    band.add(indicesPanel(scene, ids, excerpt, !withIndexers));
    band.add(itemsPanel(ids, excerpt.informer.store, itemCards(ids, excerpt)));
    scene.bands.push_back(std::move(band));
}

}  // namespace informer_sim::diagram
