#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cache/notation.hpp"
#include "visualize/diagram/tree.hpp"
#include "visualize/diagram/views.hpp"

namespace informer_sim::diagram {
namespace {

// The six stages of one informer. What waits in a stage is in black, and what went through it in this step is grey.
class Stages {
public:
    Stages(const Moment& moment, const InformerState& informer, const Focus& focus)
        : moment_(moment),
          informer_(informer),
          ids_{informer.name},
          key_(focus.key),
          room_(focus.limit == 0 ? 6 : focus.limit) {
        const std::size_t most = focus.limit == 0 ? 8 : focus.limit;
        std::vector<Name> stale;
        std::tie(stale, staleCount_) = moment.staleKeys(informer, most);
        if (!key_.empty()) {
            keys_ = {key_};
            return;
        }
        for (const Change& change : moment.step.changes) {
            if (change.kind == Kind::Write && change.name == informer.spec->filter.kind)
                topUp(keys_, {change.key}, most / 2);
        }
        topUp(keys_, moment.changedKeys(informer), most - std::min(stale.size(), most / 2));
        topUp(keys_, stale, most);
        topUp(keys_, firstKeys(informer.store.items, most), most);
        topUp(keys_, firstKeys(onServer(), most), most);
        std::sort(keys_.begin(), keys_.end());
    }

    void addTo(Scene& scene) const {
        scene.bands.push_back({.role = Role::Band,
                               .id = ids_.of("upstream"),
                               .text = moment_.headingOf(informer_),
                               .parts = {server(), watch(), reflector()}});
        scene.bands.push_back(
            {.role = Role::Band, .id = ids_.of("downstream"), .parts = {queue(), store(), handlers()}});
        const auto flow = [](bool held) { return held ? Mark::Removed : Mark::Plain; };
        scene.arrows.push_back({ids_.of("server"), ids_.of("watch"), flow(!informer_.watching)});
        scene.arrows.push_back(
            {ids_.of("watch"), ids_.of("reflector"), flow(!informer_.watching || informer_.pauses.watch)});
        scene.arrows.push_back({ids_.of("reflector"), ids_.of("queue"), Mark::Plain, Arrow::Route::Return});
        scene.arrows.push_back({ids_.of("queue"), ids_.of("store"), flow(informer_.pauses.queue)});
        scene.arrows.push_back({ids_.of("store"), ids_.of("handlers")});
    }

private:
    const NameMap<Object>& onServer() const {
        static const NameMap<Object> nothing;
        const auto found = moment_.state.server.find(informer_.spec->filter.kind);
        return found == moment_.state.server.end() ? nothing : found->second;
    }

    bool concerns(Name key) const { return key_.empty() || key.empty() || key == key_; }

    Part panel(std::string_view id, std::string title, const std::vector<std::string>& facts, bool held,
               std::vector<Part> cards) const {
        std::erase_if(cards, [](const Part& card) { return card.parts.empty(); });
        const Part column{.role = Role::Column, .id = ids_.of(id) + "#cards", .parts = std::move(cards)};
        return {.role = Role::Panel,
                .id = ids_.of(id),
                .text = std::move(title),
                .note = fmt::to_string(fmt::join(facts, " · ")),
                .mark = held ? Mark::Stale : Mark::Plain,
                .parts = {column}};
    }

    // Rows are numbered, not named: the front of a line is always at the top.
    static void addNext(Part& card, std::string text, std::string note = {}, Mark mark = Mark::Plain) {
        card.add({Role::Row, fmt::format("{}:{}", card.id, card.parts.size()), std::move(text), std::move(note), mark});
    }

    // The last few changes of this step that pass a test, oldest first.
    template <typename Test>
    std::vector<const Change*> latest(const Test& test) const {
        constexpr std::size_t most = 3;
        std::vector<const Change*> found;
        for (auto change = moment_.step.changes.rbegin(); change != moment_.step.changes.rend() && found.size() < most;
             ++change) {
            if (change->informer == informer_.name && concerns(change->key) && test(*change))
                found.insert(found.begin(), &*change);
        }
        return found;
    }

    template <typename Line, typename KeyOf, typename TextOf>
    void addWaiting(Part& card, const Line& line, const KeyOf& keyOf, const TextOf& textOf) const {
        std::size_t shown = 0;
        for (auto each = line.begin(); each != line.end() && shown < room_; ++each) {
            if (!concerns(keyOf(*each))) continue;
            addNext(card, textOf(*each));
            ++shown;
        }
        if (shown < line.size()) card.addRemark(more(line.size() - shown));
    }

    Part server() const {
        Part card{Role::Card, ids_.of("served")};
        if (moment_.history.info().imported) {
            card.addRemark("A capture shows only what was sent.");
            return panel("server", "API server", {informer_.spec->filter.kind.str()}, false, {card});
        }
        std::size_t folded = onServer().size();
        for (const Name key : keys_) {
            const Object* object = lookUp(onServer(), key);
            Mark mark = Mark::Plain;
            for (const Change& change : moment_.step.changes) {
                if (change.kind != Kind::Write || change.key != key || change.name != informer_.spec->filter.kind)
                    continue;
                mark = object == nullptr                                           ? Mark::Removed
                       : change.event() == EventType::Added || mark == Mark::Added ? Mark::Added
                                                                                   : Mark::Updated;
            }
            if (object == nullptr && mark != Mark::Removed) continue;
            const std::string note = object == nullptr
                                         ? "deleted"
                                         : fmt::format("@{}{}", object->version(),
                                                       informer_.spec->filter.matches(*object) ? "" : ", filtered out");
            card.add({Role::Row, partId(card.id, key.str()), key.str(), note, mark});
            folded -= onServer().count(key);
        }
        if (folded > 0 || card.parts.empty()) card.addRemark(folded > 0 ? more(folded) : "empty");
        std::vector<std::string> facts{counted(onServer().size(), informer_.spec->filter.kind.str() + " object")};
        if (moment_.state.serverVersion > 0) facts.push_back(fmt::format("at @{}", moment_.state.serverVersion));
        if (moment_.state.compacted > 0) facts.push_back(fmt::format("compacted at @{}", moment_.state.compacted));
        return panel("server", "API server", facts, false, {card});
    }

    Part watch() const {
        Part card{Role::Card, ids_.of("events")};
        for (const Change* gone :
             latest([](const Change& c) { return c.kind == Kind::Received || c.kind == Kind::Lost; })) {
            const bool lost = gone->kind == Kind::Lost;
            addNext(card, eventPhrase(gone->event(), gone->object, gone->number), lost ? "lost" : "delivered",
                    lost ? Mark::Wrong : Mark::Faint);
        }
        addWaiting(
            card, informer_.watch, [](const WatchEvent& event) { return event.object ? event.object.key() : Name(); },
            [](const WatchEvent& event) { return eventPhrase(event.type, event.object, event.version); });
        std::vector<std::string> facts{informer_.watching ? "open" : informer_.outage ? "connection down" : "not open"};
        if (informer_.pauses.watch) facts.emplace_back("paused");
        facts.push_back(counted(informer_.watch.size(), "event") + " waiting");
        return panel("watch", "Watch", facts, informer_.outage || informer_.pauses.watch, {card});
    }

    Part reflector() const {
        const Filter& filter = informer_.spec->filter;
        Part card{Role::Card, ids_.of("requests")};
        addNext(card, "last version", informer_.lastVersion == 0 ? "none" : fmt::format("@{}", informer_.lastVersion));
        for (const auto& [name, text] : {std::pair{"namespace", filter.space},
                                         {"selector", filter.labels.text()},
                                         {"fields", filter.fields.text()}}) {
            if (!text.empty()) addNext(card, name, shortened(text.str(), 32));
        }
        const std::vector<std::string> facts{
            counted(informer_.lists, "list"),
            fmt::format("{} {}", informer_.watches, informer_.watches == 1 ? "watch" : "watches")};
        return panel("reflector", "Reflector", informer_.started ? facts : std::vector<std::string>{"not started"},
                     false, {card});
    }

    Part queue() const {
        std::vector<Part> cards{{Role::Card, ids_.of("popped")}};
        Seq shownLast = 0;
        for (const Change* taken :
             latest([](const Change& c) { return c.kind == Kind::Item || c.kind == Kind::Popped; })) {
            const Change queued = taken->cause == 0 ? Change() : moment_.history.at(taken->cause);
            if (queued.kind != Kind::Queued || std::exchange(shownLast, queued.seq) == queued.seq) continue;
            addNext(cards.front(), notation(Delta::from(queued)), "popped", Mark::Faint);
        }
        if (cards.front().parts.empty()) cards.clear();
        std::size_t shown = 0;
        for (auto entry = informer_.queue.begin(); entry != informer_.queue.end() && shown < room_; ++entry) {
            if (!concerns(entry->front().key)) continue;
            Part& card = cards.emplace_back(Part{Role::Card, fmt::format("{}:{}", ids_.of("entry"), shown++)});
            addWaiting(
                card, *entry, [](const Delta& delta) { return delta.key; },
                [](const Delta& delta) { return notation(delta); });
        }
        if (shown < informer_.queue.size()) {
            cards.emplace_back(Part{.role = Role::Card, .id = ids_.of("other-entries"), .group = "rest"})
                .addRemark(more(informer_.queue.size() - shown));
        }
        std::vector<std::string> facts{queueName(moment_.state.profile), counted(informer_.queue.size(), "entry")};
        if (informer_.pauses.queue) facts.emplace_back("paused");
        return panel("queue", "Queue", facts, informer_.pauses.queue, cards);
    }

    Part store() const {
        Part card{Role::Card, ids_.of("cached")};
        std::size_t folded = informer_.store.items.size();
        for (const Name key : keys_) {
            const KeyLine line = moment_.item(informer_, key);
            if (line.mark != Mark::Faint) card.add({Role::Row, ids_.item(key), key.str(), line.note, line.mark});
            folded -= informer_.store.items.count(key);
        }
        if (folded > 0 || card.parts.empty()) card.addRemark(folded > 0 ? more(folded) : "empty");
        std::vector<std::string> facts{counted(informer_.store.items.size(), "object"),
                                       informer_.synced ? "synced" : "not synced"};
        if (staleCount_ > 0) facts.push_back(counted(staleCount_, "key") + " stale");
        return panel("store", "Store", facts, false, {card});
    }

    Part handlers() const {
        std::vector<Part> cards;
        for (const HandlerState& handler : informer_.handlers) {
            const bool paused = informer_.pauses.holds(Stage::Handlers, handler.name);
            std::string note = handler.buffer.empty() ? counted(handler.callsMade, "call") + " made"
                                                      : counted(handler.buffer.size(), "call") + " waiting";
            if (paused) note.insert(0, "paused, ");
            Part& card = cards.emplace_back(cardOf({Role::Head, partId(ids_.of("handler"), handler.name.str()),
                                                    handler.name.str(), note, paused ? Mark::Stale : Mark::Plain}));
            for (const Change* call : latest([&](const Change& c) {
                     return (c.kind == Kind::Called || c.kind == Kind::Skipped) && c.name == handler.name;
                 })) {
                addNext(card, notation(Call::from(*call)),
                        call->kind == Kind::Skipped ? "withheld"
                        : call->has(flag::Ignored)  ? "ignored"
                                                    : "called",
                        Mark::Faint);
            }
            addWaiting(
                card, handler.buffer, [](const Call& call) { return call.key; },
                [](const Call& call) { return notation(call); });
        }
        return panel("handlers", "Handlers", {cards.empty() ? "none" : "each has its own buffer"}, false, cards);
    }

    const Moment& moment_;
    const InformerState& informer_;
    StoreIds ids_;
    Name key_;                // the only one to show, if any
    std::size_t room_;        // in one waiting line
    std::vector<Name> keys_;  // the server and the store show the same ones
    std::size_t staleCount_ = 0;
};

}  // namespace

std::vector<std::string> drawPipeline(const History& history, std::span<const Seq> positions, const Focus& focus) {
    std::vector<Scene> scenes;
    forEachMoment(history, positions, focus, [&](const Moment& moment) {
        Scene& scene = scenes.emplace_back(Scene{moment.caption(focus)});
        for (const InformerState* informer : moment.informers(focus)) Stages(moment, *informer, focus).addTo(scene);
    });
    return drawScenes(scenes);
}

}  // namespace informer_sim::diagram
