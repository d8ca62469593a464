#include <fmt/format.h>

#include "visualize/diagram/tree.hpp"
#include "visualize/diagram/views.hpp"

namespace informer_sim::diagram {
namespace {

// A board that is this size fills a 16:9 slide, with the items beside it.
constexpr std::size_t boardLanes = 3;
constexpr std::size_t boardRows = 24;
constexpr std::size_t boardBucketsPerLane = 6;
constexpr std::size_t indexesAcross = 4;

Allowance boardAllowance(const Store& store, const Focus& focus, std::size_t lanes) {
    std::size_t buckets = 1;
    for (const auto& [name, index] : store.indices) {
        if (focus.index.empty() || name == focus.index) buckets = std::max(buckets, index.size());
    }
    if (focus.limit > 0) return {focus.limit, focus.limit, focus.limit, focus.index};
    const std::size_t perLane = std::min((buckets + lanes - 1) / lanes, boardBucketsPerLane);
    // A bucket also takes a row for its value and one for "+N more".
    return {boardRows, perLane * lanes, boardRows / perLane - 2, focus.index};
}

Part indexPanel(const StoreIds& ids, const IndexExcerpt& index, std::size_t lanes) {
    const std::string id = ids.index(index.name);
    Part panel{Role::Panel, id, "index " + index.name.str(),
               fmt::format("{} · {}", shortened(index.function.str(), 28), counted(index.size, "bucket")), index.mark};
    Part& column = panel.add({.role = Role::Column, .id = id + "#buckets", .lanes = lanes});
    for (const BucketExcerpt& bucket : index.buckets) {
        const std::string note = bucket.size == 0 ? bucket.note : counted(bucket.size, "key");
        addKeys(column.add(
                    cardOf({Role::Head, ids.value(index.name, bucket.value), bucket.value.str(), note, bucket.mark})),
                ids, index.name, bucket);
    }
    if (index.folded > 0 || index.buckets.empty()) {
        column.add({.role = Role::Card, .id = id + "#rest", .group = "rest"}).addRemark(foldedBuckets(index));
    }
    return panel;
}

// With many keys the arrows would hide them, so each index becomes a column of buckets.
void addBoard(Scene& scene, const Moment& moment, const InformerState& informer, const Focus& focus) {
    const bool oneIndex = !focus.index.empty() || informer.store.indexers.size() == 1;
    const std::size_t lanes = oneIndex ? boardLanes : 1;
    const Excerpt excerpt(moment, informer, boardAllowance(informer.store, focus, lanes));
    const StoreIds ids{informer.name};
    Part band{Role::Band, ids.of("informer"), moment.headingOf(informer)};
    std::vector<Part> below;
    for (std::size_t at = 0; at < excerpt.indexes.size(); ++at) {
        if (at >= indexesAcross && at % indexesAcross == 0)
            below.push_back({Role::Band, fmt::format("{}#{}", band.id, at)});
        (below.empty() ? band : below.back()).add(indexPanel(ids, excerpt.indexes[at], lanes));
    }

    Part card{Role::Card, ids.of("all-items")};
    for (const KeyLine& item : excerpt.items)
        card.add({Role::Row, ids.item(item.key), item.key.str(), item.note, item.mark});
    if (excerpt.folded > 0 || excerpt.items.empty())
        card.addRemark(excerpt.folded > 0 ? more(excerpt.folded) : "empty");
    band.add(itemsPanel(ids, informer.store, {.role = Role::Column, .id = ids.of("objects"), .parts = {card}}));
    scene.bands.push_back(std::move(band));
    scene.bands.insert(scene.bands.end(), below.begin(), below.end());
}

}  // namespace

std::vector<std::string> drawIndex(const History& history, std::span<const Seq> positions, const Focus& focus) {
    // If one frame is too full for a tree then all are boards, so both are kept until that is known.
    std::vector<Scene> trees;
    std::vector<Scene> boards;
    bool crowded = false;
    forEachMoment(history, positions, focus, [&](const Moment& moment) {
        const std::vector<const InformerState*> informers = moment.informers(focus);
        for (const InformerState* informer : informers) {
            crowded = crowded || (focus.key.empty() && rowsOf(informer->store, focus.index) > mostTreeRows);
        }
        trees.push_back({moment.caption(focus)});
        boards.push_back(trees.back());
        for (const InformerState* informer : informers) {
            if (!crowded)
                addTree(trees.back(), moment, Excerpt(moment, *informer, treeAllowance(informer->store, focus)), false);
            if (focus.key.empty()) addBoard(boards.back(), moment, *informer, focus);
        }
    });
    return drawScenes(crowded ? boards : trees);
}

}  // namespace informer_sim::diagram
