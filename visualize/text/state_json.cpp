#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/state_view.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// Prints the brackets and commas of a JSON list or object; `printOne` prints what goes between them.
template <typename Range, typename PrintOne>
void printJoined(std::string_view brackets, const Range& range, const PrintOne& printOne) {
    printJson(brackets.substr(0, 1));
    std::string_view comma;
    for (const auto& element : range) {
        if (outputIsClosed()) return;
        printJson(std::exchange(comma, ", "));
        printOne(element);
    }
    printJson(brackets.substr(1));
}

template <typename PrintValue>
void printMembers(const std::vector<Name>& names, const PrintValue& printValue) {
    printJoined("{}", names, [&](Name name) {
        printJson(inQuotes(name) + ": ");
        printValue(name);
    });
}

template <typename Range>
void printStrings(const Range& texts) {
    printJoined("[]", texts, [](const auto& text) { printJson(inQuotes(text)); });
}

void printStoreJson(const Store& store, const Selection& selection) {
    const auto narrowed = [&](std::vector<Name> keys) {
        std::erase_if(keys, [&](Name key) { return !selection.wantsKey(key); });
        return keys;
    };
    std::vector<Name> indexes = store.getIndexers();
    std::erase_if(indexes, [&](Name index) { return !selection.wantsIndex(index); });

    printJson(",\n  \"items\": ");
    printMembers(narrowed(store.listKeys()), [&](Name key) { printJson(store.items.at(key).json()); });
    printJson(",\n  \"indexers\": ");
    printMembers(indexes, [&](Name index) { printJson(inQuotes(store.indexers.at(index).text())); });
    printJson(",\n  \"indices\": ");
    printMembers(indexes, [&](Name index) {
        std::vector<Name> values = store.listIndexFuncValues(index);
        std::erase_if(values, [&](Name value) {
            return !selection.key.empty() && !store.bucket(index, value)->contains(selection.key);
        });
        printMembers(values, [&](Name value) { printStrings(narrowed(store.indexKeys(index, value))); });
    });
}

void printInformerJson(const InformerState& informer, const Selection& selection) {
    printJson(fmt::format(R"({}: {{"kind": {}, "started": {}, "synced": {}, "watching": {}, "lastVersion": {})",
                          inQuotes(informer.name), inQuotes(informer.spec->filter.kind), informer.started,
                          informer.synced, informer.watching, informer.lastVersion));
    printStoreJson(informer.store, selection);
    printJson(",\n  \"watch\": ");
    printJoined("[]", informer.watch, [](const WatchEvent& event) {
        printJson(inQuotes(eventPhrase(event.type, event.object, event.version)));
    });
    printJson(",\n  \"queue\": ");
    printJoined("[]", informer.queue, [](const std::vector<Delta>& entry) { printStrings(notations(entry)); });
    printJson(",\n  \"handlers\": ");
    printJoined("{}", informer.handlers, [](const HandlerState& handler) {
        printJson(fmt::format(R"({}: {{"callsMade": {}, "buffer": )", inQuotes(handler.name), handler.callsMade));
        printStrings(notations(handler.buffer));
        printJson("}");
    });
    printJson("}");
}

}  // namespace

void printStateJson(const History& history, const State& state, const Selection& selection) {
    const std::vector<const InformerState*> informers = selection.informersIn(state);
    printJson(
        fmt::format(R"({{"seq": {}, "step": {}, "insideTransaction": {}, "complete": {}, "client": {}, "clock": "{}")",
                    state.seq, state.step, history.insideTransaction(state.seq), history.complete(),
                    inQuotes(history.info().client), notation(state.clock)));
    printJson(",\n \"server\": ");
    printJoined("{}", state.server, [](const auto& kind) {
        printJson(inQuotes(kind.first) + ": ");
        printMembers(sortedKeys(kind.second),
                     [&](Name key) { printJson(fmt::format("\"{}\"", kind.second.at(key).version())); });
    });
    printJson(",\n \"informers\": ");
    printJoined("{}", informers, [&](const InformerState* informer) { printInformerJson(*informer, selection); });
    printJson("}\n");
}

}  // namespace informer_sim
