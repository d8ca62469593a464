#include "visualize/player/frames.hpp"

#include "core/cache/notation.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/lookup.hpp"
#include "visualize/text/narration.hpp"
#include "visualize/text/narrator.hpp"

namespace informer_sim {
namespace {

constexpr std::size_t mostAnswerLines = 24;

JsonTree lookupCell(const Change& change, const State& state) {
    using Map = Footprints::Map;
    const Store& store = state.informer(change.informer).store;
    const Query query = queryOf(change);
    const Answer answer = ask(store, state.profile, query);
    std::vector<std::string> lines = answer.lines();
    const std::size_t total = lines.size();
    lines.resize(std::min(total, mostAnswerLines));

    std::vector<std::string> indexers;
    std::vector<std::string> buckets;
    std::vector<std::string> keys;
    std::string index;
    bool allItems = false;
    for (const Footprints::Visit& visit : answer.path.visits) {
        const std::string& name = visit.name.str();
        if (visit.map == Map::Indexers) indexers.push_back(name);
        if (visit.map == Map::Indices) index = name;
        if (visit.map == Map::Bucket) buckets.push_back(name);
        allItems = allItems || visit.map == Map::AllItems;
    }
    if (answer.holds == Answer::Holds::IndexNames) indexers = lines;
    for (const Object& object : answer.objects) {
        if (object && keys.size() < mostAnswerLines) keys.push_back(object.key().str());
    }
    return {{"call", callPhrase(query)},
            {"path", pathPhrase(answer, store)},
            {"lines", lines},
            {"total", total},
            {"indexers", indexers},
            {"index", index},
            {"buckets", buckets},
            {"keys", keys},
            {"allItems", allItems}};
}

}  // namespace

JsonTree frameOf(const Change& change, const State& after) {
    JsonTree frame{{"seq", change.seq}, {"kind", nameOf(change.kind)}, {"actor", actorOf(change)}};
    std::string text = narrate(change, after);
    if (change.kind == Kind::Expect && change.has(flag::Failed) && change.name != "fails") {
        text += " (- expected, + found)\n" + change.value.str();
    }
    frame["text"] = text;
    if (!change.informer.empty()) frame["informer"] = change.informer.str();
    if (const Name key = objectKeyOf(change); !key.empty()) frame["key"] = key.str();
    if (change.has(flag::Failed)) frame["failed"] = true;
    if (change.kind == Kind::Expect) frame["field"] = change.name.str();
    if (change.kind == Kind::Query) frame["lookup"] = lookupCell(change, after);
    return frame;
}

bool isFault(const Change& change) {
    return contains(std::array{Kind::Lost, Kind::WatchEnded, Kind::Restarted, Kind::Compact}, change.kind) ||
           (change.kind == Kind::Outage && change.has(flag::On)) || change.has(flag::Mutated);
}

}  // namespace informer_sim
