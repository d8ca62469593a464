#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "core/object/errors.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/standing.hpp"
#include "visualize/text/state_view.hpp"
#include "visualize/text/style.hpp"

namespace informer_sim {
namespace {

// One informer's pipeline, from the watch down to the handlers.
class InformerSheet {
public:
    InformerSheet(const State& state, const InformerState& informer, const Selection& selection)
        : state_(state), informer_(informer), store_(informer.store), selection_(selection) {}

    std::string text() const {
        return "\n" + painted("Informer " + informer_.name.str(), Tone::Strong) + "  " + painted(status()) + "\n" +
               watch() + queue() + items() + indexers() + indices() + handlers() + object();
    }

private:
    std::size_t limit(std::size_t usual) const { return selection_.folds ? usual : SIZE_MAX; }

    static std::string section(std::string_view name, const std::string& summary, const std::vector<Row>& rows,
                               bool paused = false) {
        return "\n  " + painted(name, Tone::Strong) + "  " + painted(summary, Tone::Faint) +
               painted(paused ? "  (paused)" : "", Tone::Warning) + "\n" + aligned(rows, 4);
    }

    // A row for each of the first few elements that are wanted, then a count of the others.
    template <typename Range, typename Wanted, typename MakeRow>
    std::vector<Row> rowsOf(const Range& range, std::size_t most, const Wanted& wanted, const MakeRow& makeRow) const {
        std::vector<Row> rows;
        std::size_t count = 0;
        for (const auto& element : range) {
            if (wanted(element) && ++count <= limit(most)) rows.push_back(makeRow(element));
        }
        if (count > rows.size()) {
            rows.push_back(
                {{fmt::format("and {} more (--all shows them)", fmt::group_digits(count - rows.size())), Tone::Faint}});
        }
        return rows;
    }

    std::string status() const {
        const std::string what = watchPhrase(*informer_.spec);
        if (!informer_.started) return what + "; not started";
        return what + (informer_.synced ? "; synced" : "; not synced yet");
    }

    std::string watch() const {
        std::string summary = informer_.watching ? "open" : "not open";
        if (informer_.outage) summary += ", the server cannot be reached";
        if (informer_.lastVersion != 0) summary += fmt::format("; the reflector is at RV {}", informer_.lastVersion);
        if (!informer_.watch.empty()) summary += "; " + counted(informer_.watch.size(), "event") + " waiting";
        const auto rows = rowsOf(
            informer_.watch, 10,
            [&](const WatchEvent& event) { return selection_.wantsKey(event.object ? event.object.key() : Name()); },
            [](const WatchEvent& event) { return Row{eventPhrase(event.type, event.object, event.version)}; });
        return section("watch", summary, rows, informer_.pauses.watch);
    }

    std::string queue() const {
        using Entry = std::vector<Delta>;
        const auto rows = rowsOf(
            informer_.queue, 10,
            [&](const Entry& entry) { return entry.front().key.empty() || selection_.wantsKey(entry.front().key); },
            [&](const Entry& entry) { return Row{"[" + someOf(notations(entry), limit(4)) + "]"}; });
        const std::size_t size = informer_.queue.size();
        return section("queue",
                       fmt::format("{}, {}", queueName(state_.profile),
                                   size == 0 ? "empty" : counted(size, "entry") + ", front first"),
                       rows, informer_.pauses.queue);
    }

    std::string itemRemark(const Standing& standing, Name key) const {
        std::vector<std::string> missing;
        for (const auto& [index, function] : store_.indexers) {
            for (const Name value : function(standing.cached)) {
                const Bucket* bucket = store_.bucket(index, value);
                if ((bucket != nullptr && bucket->contains(key)) || contains(missing, bucketName(index, value)))
                    continue;
                missing.push_back(bucketName(index, value));
            }
        }
        if (missing.empty()) return standing.remark();
        return standing.remark() + (standing.agrees() ? "" : "; ") + "MISSING from " + someOf(missing);
    }

    // The server's keys are listed with the cache's, so that what is missing shows too.
    std::string items() const {
        constexpr std::size_t most = 20;
        std::vector<Name> keys = store_.listKeys();
        if (const auto served = state_.server.find(informer_.spec->filter.kind); served != state_.server.end()) {
            for (const Name key : sortedKeys(served->second)) {
                if (!store_.items.contains(key) && Standing(state_, informer_, key).served) keys.push_back(key);
            }
        }
        if (keys.size() > limit(most)) {
            const auto current = std::partition(keys.begin(), keys.end(),
                                                [&](Name key) { return !Standing(state_, informer_, key).agrees(); });
            std::sort(keys.begin(), current);
            std::sort(current, keys.end());
        }
        const auto rows = rowsOf(
            keys, most, [&](Name key) { return selection_.wantsKey(key); },
            [&](Name key) {
                const Standing standing(state_, informer_, key);
                if (!standing.cached)
                    return Row{{"(" + key.str() + ")", Tone::Faint}, "", {standing.remark(), Tone::Warning}};
                return Row{key.str(),
                           fmt::format("@{}", standing.cached.version()),
                           {itemRemark(standing, key), Tone::Warning}};
            });
        return section("items", "key -> object; " + counted(store_.items.size(), "object"), rows);
    }

    std::string indexers() const {
        std::vector<Row> rows;
        for (const auto& [index, function] : store_.indexers) {
            if (selection_.wantsIndex(index)) rows.push_back({{index.str(), Tone::Cache}, function.text().str()});
        }
        return section("indexers", "index name -> function", rows);
    }

    std::string bucketPhrase(Name index, Name value) const {
        const std::vector<Name> keys =
            selection_.key.empty() ? sortedKeys(*store_.bucket(index, value)) : std::vector<Name>{selection_.key};
        const std::size_t most = limit(keys.size() > 6 ? 3 : 6);
        std::vector<std::string> shown(keys.size());
        for (std::size_t each = 0; each < std::min(most, keys.size()); ++each) {
            const Object object = store_.getByKey(keys[each]);
            shown[each] = keys[each].str() + (object ? "" : " (NOT CACHED)");
            if (object && !contains(store_.indexers.at(index)(object), value)) shown[each] += " (WRONG BUCKET)";
        }
        return keys.empty() ? "(an empty bucket)" : someOf(shown, most);
    }

    std::string indices() const {
        std::string text = section("indices", "index name -> value -> keys", {});
        for (const auto& [name, buckets] : store_.indices) {
            const Name index = name;
            if (!selection_.wantsIndex(index)) continue;
            const auto rows = rowsOf(
                sortedKeys(buckets), 12,
                [&](Name value) {
                    return selection_.key.empty() || store_.bucket(index, value)->contains(selection_.key);
                },
                [&](Name value) { return Row{inQuotes(value), bucketPhrase(index, value)}; });
            text += "    " + painted(index.str(), Tone::Cache) + "  " +
                    painted(counted(buckets.size(), "bucket"), Tone::Faint) + "\n" +
                    aligned(rows, 6, std::clamp<std::size_t>(screenWidth(), 60, 120) - 28);
        }
        return text;
    }

    std::string handlers() const {
        std::string text = section("handlers", informer_.handlers.empty() ? "none" : "name -> buffer of calls", {});
        for (const HandlerState& handler : informer_.handlers) {
            std::string summary = fmt::format("{} made, {} waiting", counted(handler.callsMade, "call"),
                                              fmt::group_digits(handler.buffer.size()));
            if (handler.period != Duration::zero()) summary += "; resync every " + notation(handler.period);
            if (!handler.marked) summary += "; not due at the last tick";
            const auto rows = rowsOf(
                handler.buffer, 10, [&](const Call& call) { return selection_.wantsKey(call.key); },
                [](const Call& call) { return Row{notation(call)}; });
            text += "    " + painted(handler.name.str(), Tone::Handler) + "  " + painted(summary, Tone::Faint) +
                    painted(informer_.pauses.holds(Stage::Handlers, handler.name) ? "  (paused)" : "", Tone::Warning) +
                    "\n" + aligned(rows, 6);
        }
        return text;
    }

    std::string object() const {
        if (selection_.key.empty()) return {};
        const Object cached = store_.getByKey(selection_.key);
        if (!cached) return section("object", selection_.key.str() + " is not cached", {});
        return section("object", notation(cached), {{jsonDocument(JsonTree::parse(cached.json(), nullptr, false))}});
    }

    const State& state_;
    const InformerState& informer_;
    const Store& store_;
    const Selection& selection_;
};

}  // namespace

std::vector<const InformerState*> Selection::informersIn(const State& state) const {
    std::vector<const InformerState*> chosen;
    std::vector<std::string> indexes;
    for (const InformerState& each : state.informers) {
        if (!informer.empty() && &each != &state.informer(informer)) continue;
        chosen.push_back(&each);
        for (const Name name : each.store.getIndexers()) indexes.push_back(name.str());
    }
    if (!index.empty() && !contains(indexes, index.str())) throw InputError(unknownWord("index", index.str(), indexes));
    return chosen;
}

std::string stateText(const State& state, const Selection& selection) {
    std::string text;
    if (state.serverVersion != 0) {
        std::vector<std::string> held;
        held.reserve(state.server.size());
        for (const auto& [kind, objects] : state.server)
            held.push_back(counted(objects.size(), kind.str() + " object"));
        text = "\n" + painted("Server", Tone::Strong) + "  " +
               painted(
                   fmt::format("at RV {}, with {}{}", state.serverVersion, someOf(held),
                               state.compacted == 0 ? "" : fmt::format("; history starts at RV {}", state.compacted))) +
               "\n";
    }
    for (const InformerState* informer : selection.informersIn(state)) {
        text += InformerSheet(state, *informer, selection).text();
    }
    return text;
}

}  // namespace informer_sim
