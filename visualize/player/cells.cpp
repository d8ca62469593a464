#include "visualize/player/cells.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/standing.hpp"

namespace informer_sim {
namespace {

// A cache of up to this many keys is followed whole, even if no frame is about them.
constexpr std::size_t leastCast = 60;
constexpr std::size_t mostInLane = 5;

std::string atVersion(Version version) { return fmt::format("@{}", version); }

template <typename Waiting, typename Describe>
JsonTree laneOf(const Waiting& waiting, const Describe& describe) {
    JsonTree shown = JsonTree::array();
    for (std::size_t each = 0; each < std::min(waiting.size(), mostInLane); ++each)
        shown.push_back(describe(waiting[each]));
    return {{"total", waiting.size()}, {"shown", std::move(shown)}};
}

}  // namespace

void Cells::note(const Change& change) {
    if (change.object && cast_.size() < leastCast) cast_.insert(change.key);
    const bool inCast = cast_.contains(change.key);
    if (inCast && contains(std::array{Kind::Write, Kind::Item, Kind::Index}, change.kind))
        touchedKeys_.insert(change.key);
    if (!change.informer.empty()) noteFor(notes_[change.informer], change, inCast);
}

void Cells::noteFor(Notes& notes, const Change& change, bool inCast) {
    if (change.kind == Kind::Item) {
        if (change.old) notes.bytes -= change.old.bytes();
        if (change.op() != Op::Delete) notes.bytes += change.object.bytes();
        if (change.has(flag::Mutated)) notes.editedInstances.insert(change.object.instance());
    } else if (change.kind == Kind::Index || change.kind == Kind::BucketFreed) {
        if (inCast) notes.places[change.key].emplace(change.name, change.value);
        if (inCast || !tracks_.latest({"bucket", change.informer, change.name, change.value}).is_null())
            notes.touchedBuckets.emplace(change.name, change.value);
    } else if (change.kind == Kind::Called) {
        std::deque<Change>& calls = notes.lastCalls[change.name];
        calls.push_back(change);
        if (calls.size() > mostInLane) calls.pop_front();
    } else if (change.kind == Kind::Handler) {
        notes.lastCalls.erase(change.name);
    }
}

void Cells::write(std::size_t frame, const Audit& audit, bool midWrite) {
    frame_ = frame;
    const State& state = audit.state();
    JsonTree broken = JsonTree::array();
    for (const InvariantInfo& invariant : invariants()) {
        if (audit.findings().brokenNow(invariant.id)) broken.push_back(invariant.name);
    }
    set({"world"}, {{"clock", notation(state.clock)},
                    {"version", state.serverVersion},
                    {"compacted", state.compacted},
                    {"broken", std::move(broken)}});
    for (const auto& [kind, objects] : state.server) {
        set({"kind", kind}, objects.size());
        for (const Name key : touchedKeys_) set({"stored", kind, key}, objectNumber(state.onServer(kind, key)));
    }
    for (const InformerState& informer : state.informers) {
        Notes& notes = notes_[informer.name];
        writePipeline(informer, notes);
        for (const HandlerState& handler : informer.handlers)
            writeHandler(informer, handler, notes.lastCalls[handler.name]);
        for (const Name key : touchedKeys_) writeKey(state, informer, notes, key, midWrite);
        for (const auto& [index, value] : std::exchange(notes.touchedBuckets, {})) {
            const Bucket* bucket = informer.store.bucket(index, value);
            set({"bucket", informer.name, index, value}, bucket == nullptr ? JsonTree() : JsonTree(bucket->size()));
        }
        for (const auto& [index, function] : informer.store.indexers) {
            set({"index", informer.name, index},
                {{"path", function.text().str()}, {"buckets", informer.store.indices.at(index).size()}});
        }
    }
    if (!midWrite) touchedKeys_.clear();
}

void Cells::writePipeline(const InformerState& informer, const Notes& notes) {
    JsonTree paused = JsonTree::array();
    for (const Stage stage : {Stage::Watch, Stage::Queue, Stage::Handlers}) {
        if (informer.pauses.holds(stage)) paused.push_back(nameOf(stage));
    }
    set({"informer", informer.name}, {{"started", informer.started},
                                      {"synced", informer.synced},
                                      {"outage", informer.outage},
                                      {"watching", informer.watching},
                                      {"version", informer.lastVersion},
                                      {"lists", informer.lists},
                                      {"watches", informer.watches},
                                      {"paused", std::move(paused)},
                                      {"items", informer.store.items.size()},
                                      {"bytes", notes.bytes}});
    set({"watch", informer.name}, laneOf(informer.watch, [&](const WatchEvent& event) { return parcelOf(event); }));

    JsonTree queue = laneOf(informer.queue, [&](const std::vector<Delta>& entry) {
        return laneOf(entry, [&](const Delta& delta) { return parcelOf(delta); })["shown"];
    });
    std::size_t deltas = 0;
    for (const std::vector<Delta>& entry : informer.queue) deltas += entry.size();
    queue["deltas"] = deltas;
    set({"queue", informer.name}, std::move(queue));
}

void Cells::writeHandler(const InformerState& informer, const HandlerState& handler,
                         const std::deque<Change>& lastCalls) {
    JsonTree cell = laneOf(handler.buffer, [&](const Call& call) { return parcelOf(call); });
    cell["paused"] = informer.pauses.holds(Stage::Handlers, handler.name);
    cell["period"] = handler.period == Duration::zero() ? "" : notation(handler.period);
    cell["calls"] = handler.callsMade;
    cell["told"] = laneOf(lastCalls, [&](const Change& called) {
        Call call = Call::from(called);
        call.cause = called.cause;  // so that it is the same chip as waited in the buffer
        return parcelOf(call, called.has(flag::Ignored));
    })["shown"];
    cell["place"] = &handler - informer.handlers.data();
    set({"handler", informer.name, handler.name}, std::move(cell));
}

void Cells::writeKey(const State& state, const InformerState& informer, Notes& notes, Name key, bool midWrite) {
    const Standing standing(state, informer, key);
    const Object& cached = standing.cached;
    JsonTree item;
    std::set<Place> given;
    if (cached) {
        item["object"] = objectNumber(cached);
        if (!standing.agrees()) item["stale"] = standing.remark();
        if (notes.editedInstances.contains(cached.instance())) item["edited"] = true;
        for (const auto& [index, function] : informer.store.indexers) {
            for (const Name value : function(cached)) given.emplace(index, value);
        }
    }
    set({"item", informer.name, key}, std::move(item));

    std::set<Place>& places = notes.places[key];
    places.insert(given.begin(), given.end());
    std::erase_if(places, [&](const Place& place) {
        const Tracks::Id id{"entry", informer.name, place.first, place.second, key};
        const Bucket* bucket = informer.store.bucket(place.first, place.second);
        const bool filed = bucket != nullptr && bucket->contains(key);
        const bool belongs = given.contains(place);
        const bool wasFiled = !tracks_.latest(id).is_null() && tracks_.latest(id) != "missing";
        if (filed != belongs && !midWrite) {
            set(id, belongs ? "missing" : cached ? "wrong" : "dangling");
        } else if (filed == belongs || filed != wasFiled) {
            set(id, filed ? JsonTree("ok") : JsonTree());
        }
        return !filed && !belongs;
    });
}

JsonTree Cells::objectNumber(const Object& object) {
    if (!object) return {};
    return objects_.number(object.json(), [&] {
        return JsonTree{{"key", object.key().str()},
                        {"version", object.version()},
                        {"bytes", object.bytes()},
                        {"json", object.json()}};
    });
}

std::size_t Cells::parcel(Seq seq, std::string_view verb, const Object& object, const std::string& version,
                          std::string_view note) {
    const JsonTree number = objectNumber(object);
    return parcels_.number(fmt::format("{} {} {}", seq, number.dump(), note), [&] {
        JsonTree row{{"seq", seq},
                     {"verb", verb},
                     {"key", object ? object.key().str() : ""},
                     {"version", version},
                     {"note", note}};
        if (object) row["object"] = number;
        return row;
    });
}

std::size_t Cells::parcelOf(const Change& change) {
    if (change.kind == Kind::Listed)
        return parcel(change.seq, "listed", change.object, atVersion(change.object.version()));
    return parcelOf(WatchEvent{change.event(), change.object, change.number, change.seq});
}

std::size_t Cells::parcelOf(const WatchEvent& event) {
    return parcel(event.cause, nameOf(event.type), event.object, atVersion(event.version));
}

std::size_t Cells::parcelOf(const Delta& delta) {
    const Version version = delta.object ? delta.object.version() : delta.version;
    return parcel(delta.cause, nameOf(delta.type), delta.object, version == 0 ? "" : atVersion(version),
                  delta.tombstone ? "tombstone" : "");
}

std::size_t Cells::parcelOf(const Call& call, bool ignored) {
    const Version version = call.object.version();
    std::string note = call.tombstone ? "tombstone" : call.initial ? "initial" : "";
    if (ignored) note += note.empty() ? "ignored" : ", ignored";
    return parcel(call.cause, nameOf(call.op), call.object,
                  call.op == Op::Update ? fmt::format("@{}→{}", call.old.version(), version) : atVersion(version),
                  note);
}

}  // namespace informer_sim
