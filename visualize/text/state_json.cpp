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
    print(brackets.substr(0, 1));
    std::string_view comma;
    for (const auto& element : range) {
        if (outputIsClosed()) return;
        print(std::exchange(comma, ", "));
        printOne(element);
    }
    print(brackets.substr(1));
}

template <typename PrintValue>
void printMembers(const std::vector<Name>& names, const PrintValue& printValue) {
    printJoined("{}", names, [&](Name name) {
        print(inQuotes(name) + ": ");
        printValue(name);
    });
}

template <typename Range>
void printStrings(const Range& texts) {
    printJoined("[]", texts, [](const auto& text) { print(inQuotes(text)); });
}

void printStoreJson(const Store& store, const Selection& selection) {
    const auto narrowed = [&](std::vector<Name> keys) {
        std::erase_if(keys, [&](Name key) { return !selection.wantsKey(key); });
        return keys;
    };
    std::vector<Name> indexes = store.getIndexers();
    std::erase_if(indexes, [&](Name index) { return !selection.wantsIndex(index); });

    print(",\n  \"items\": ");
    printMembers(narrowed(store.listKeys()), [&](Name key) { print(store.items.at(key).json()); });
    print(",\n  \"indexers\": ");
    printMembers(indexes, [&](Name index) { print(inQuotes(store.indexers.at(index).text())); });
    print(",\n  \"indices\": ");
    printMembers(indexes, [&](Name index) {
        std::vector<Name> values = store.listIndexFuncValues(index);
        std::erase_if(values, [&](Name value) {
            return !selection.key.empty() && !store.bucket(index, value)->contains(selection.key);
        });
        printMembers(values, [&](Name value) { printStrings(narrowed(store.indexKeys(index, value))); });
    });
}

void printInformerJson(const InformerState& informer, const Selection& selection) {
    print(fmt::format(R"({}: {{"kind": {}, "started": {}, "synced": {}, "watching": {}, "lastVersion": {})",
                      inQuotes(informer.name), inQuotes(informer.spec->filter.kind), informer.started, informer.synced,
                      informer.watching, informer.lastVersion));
    printStoreJson(informer.store, selection);
    print(",\n  \"watch\": ");
    printJoined("[]", informer.watch,
                [](const WatchEvent& event) { print(inQuotes(eventPhrase(event.type, event.object, event.version))); });
    print(",\n  \"queue\": ");
    printJoined("[]", informer.queue, [](const std::vector<Delta>& entry) { printStrings(notations(entry)); });
    print(",\n  \"handlers\": ");
    printJoined("{}", informer.handlers, [](const HandlerState& handler) {
        print(fmt::format(R"({}: {{"callsMade": {}, "buffer": )", inQuotes(handler.name), handler.callsMade));
        printStrings(notations(handler.buffer));
        print("}");
    });
    print("}");
}

}  // namespace

void printStateJson(const History& history, const State& state, const Selection& selection) {
    const std::vector<const InformerState*> informers = selection.informersIn(state);
    print(
        fmt::format(R"({{"seq": {}, "step": {}, "insideTransaction": {}, "complete": {}, "client": {}, "clock": "{}")",
                    state.seq, state.step, history.insideTransaction(state.seq), history.complete(),
                    inQuotes(history.info().client), notation(state.clock)));
    print(",\n \"server\": ");
    printJoined("{}", state.server, [](const auto& kind) {
        print(inQuotes(kind.first) + ": ");
        printMembers(sortedKeys(kind.second),
                     [&](Name key) { print(fmt::format("\"{}\"", kind.second.at(key).version())); });
    });
    print(",\n \"informers\": ");
    printJoined("{}", informers, [&](const InformerState* informer) { printInformerJson(*informer, selection); });
    print("}\n");
}

}  // namespace informer_sim
