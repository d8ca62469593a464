#include "visualize/text/lookup.hpp"

#include <fmt/format.h>

#include <array>

#include "core/object/errors.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/style.hpp"

namespace informer_sim {
namespace {

// One map that a lookup went through, as code would name it, and what it found there.
struct MapStop {
    std::string map;
    std::string place;
    std::string found;
};

MapStop stopAt(const Footprints::Visit& visit, Name index) {
    using Map = Footprints::Map;
    const std::string subscript = "[" + inQuotes(visit.name) + "]";
    switch (visit.map) {
        case Map::Indexers:
            if (visit.name.empty()) return {"indexers", "indexers", counted(visit.found, "index")};
            return {"indexers", "indexers" + subscript, "the index exists"};
        case Map::Indices: return {"indices", "indices" + subscript, counted(visit.found, "bucket")};
        case Map::Bucket:
            return {"indices", fmt::format("indices[{}]{}", inQuotes(index), subscript),
                    visit.found == 0 ? "no keys" : counted(visit.found, "key")};
        case Map::Item: return {"items", "items" + subscript, visit.found == 0 ? "not there" : "found"};
        case Map::Items: return {"items", "items[key]", "for each key: " + counted(visit.found, "lookup")};
        case Map::AllItems: return {"items", "items", "all of it: " + counted(visit.found, "entry")};
    }
    return {};
}

std::vector<MapStop> stopsOf(const Answer& answer) {
    std::vector<MapStop> stops;
    Name index;
    for (const Footprints::Visit& visit : answer.path.visits) {
        if (visit.map == Footprints::Map::Indices) index = visit.name;
        stops.push_back(stopAt(visit, index));
    }
    return stops;
}

std::string costPhrase(const Answer& answer, const Store& store) {
    return fmt::format("examined {}, of {} cached", counted(answer.path.examined, "object"),
                       fmt::group_digits(store.items.size()));
}

}  // namespace

Query queryOf(const Change& change) {
    try {
        return {change.name.str(), JsonTree::parse(change.value.str()).get<std::vector<std::string>>(), change.key};
    } catch (const JsonTree::exception&) {
        throw InputError(fmt::format("change {} (query) has no list of arguments", change.seq));
    }
}

std::string callPhrase(const Query& query) {
    return fmt::format("{}({}){}", query.call, someOf(std::vector<Name>(query.args.begin(), query.args.end())),
                       query.via.empty() ? "" : " on a Lister built on " + query.via.str());
}

std::string answerPhrase(const Answer& answer) {
    if (answer.objects.empty() && answer.names.empty()) return "nothing";
    return answer.holds == Answer::Holds::Values ? someOf(answer.names) : someOf(answer.lines());
}

std::string pathPhrase(const Answer& answer, const Store& store) {
    std::string maps;
    std::string last;
    for (const MapStop& stop : stopsOf(answer)) {
        if (std::exchange(last, stop.map) != stop.map) maps += (maps.empty() ? "" : " -> ") + stop.map;
    }
    return fmt::format("it went through {} and {}", maps, costPhrase(answer, store));
}

std::string lookupText(const Query& query, const Answer& answer, const Store& store) {
    static constexpr std::array nouns{"object", "key", "value", "index name"};
    const std::vector<std::string> lines = answer.lines();
    std::string text = painted(callPhrase(query), Tone::Strong) + " returns " +
                       (lines.empty() ? "nothing" : counted(lines.size(), nouns.at(code(answer.holds)))) + "\n";
    for (std::size_t each = 0; each < lines.size(); ++each) {
        const bool nil = each < answer.objects.size() && !answer.objects[each];
        text += "  " + painted(answer.holds == Answer::Holds::Values ? inQuotes(lines[each]) : lines[each]) +
                painted(nil ? "  (a bucket holds a key that items does not)" : "", Tone::Bad) + "\n";
    }
    std::vector<Row> rows;
    for (const MapStop& stop : stopsOf(answer)) {
        rows.push_back({{fmt::format("{}.", rows.size() + 1), Tone::Faint}, {stop.place, Tone::Cache}, stop.found});
    }
    return fmt::format("{}\n{}\n{}It {}.\n", text, painted("Its path through the maps", Tone::Strong), aligned(rows, 2),
                       costPhrase(answer, store));
}

std::string lookupJson(const Query& query, const Answer& answer, const InformerState& informer, Seq seq) {
    JsonTree path = JsonTree::array();
    const std::vector<MapStop> stops = stopsOf(answer);
    for (std::size_t each = 0; each < stops.size(); ++each) {
        path.push_back(
            {{"map", stops[each].map}, {"at", stops[each].place}, {"found", answer.path.visits[each].found}});
    }
    return jsonDocument({{"seq", seq},
                         {"informer", informer.name.str()},
                         {"call", query.call},
                         {"args", query.args},
                         {"returns", answer.lines()},
                         {"path", path},
                         {"examined", answer.path.examined},
                         {"cached", informer.store.items.size()}});
}

}  // namespace informer_sim
