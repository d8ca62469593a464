#pragma once

#include <deque>
#include <set>

#include "core/invariants/audit.hpp"
#include "visualize/player/tracks.hpp"

namespace informer_sim {

// Turns the folded state into the cells that the page draws. It follows a cast of keys, and only
// counts the rest, so that a frame costs the same however large the cache is.
class Cells {
public:
    Cells(NameSet cast, Tracks& tracks) : cast_(std::move(cast)), tracks_(tracks) {}

    // Call with every change, from the first.
    void note(const Change& change);
    // Writes what has changed since the last frame. In the middle of a store write, buckets are not judged.
    void write(std::size_t frame, const Audit& audit, bool midWrite);

    // A watch event or a listed object, as the number of its parcel.
    std::size_t parcelOf(const Change& change);

    const NameSet& cast() const { return cast_; }
    const SharedRows& objects() const { return objects_; }
    const SharedRows& parcels() const { return parcels_; }

private:
    using Place = std::pair<Name, Name>;  // an index and a value

    // What the fold does not keep about an informer.
    struct Notes {
        std::size_t bytes = 0;
        std::set<std::uint32_t> editedInstances;
        std::map<Name, std::deque<Change>> lastCalls;  // by handler
        std::map<Name, std::set<Place>> places;        // by key: where it is filed, or was, or should be
        std::set<Place> touchedBuckets;
    };

    void noteFor(Notes& notes, const Change& change, bool inCast);
    void writePipeline(const InformerState& informer, const Notes& notes);
    void writeHandler(const InformerState& informer, const HandlerState& handler, const std::deque<Change>& lastCalls);
    void writeKey(const State& state, const InformerState& informer, Notes& notes, Name key, bool midWrite);
    void set(const Tracks::Id& id, JsonTree value) { tracks_.set(id, frame_, std::move(value)); }

    JsonTree objectNumber(const Object& object);
    std::size_t parcel(Seq seq, std::string_view verb, const Object& object, const std::string& version,
                       std::string_view note = {});
    std::size_t parcelOf(const WatchEvent& event);
    std::size_t parcelOf(const Delta& delta);
    std::size_t parcelOf(const Call& call, bool ignored = false);

    NameSet cast_;
    Tracks& tracks_;
    std::size_t frame_ = 0;
    std::map<Name, Notes> notes_;  // by informer
    std::set<Name> touchedKeys_;
    SharedRows objects_;
    SharedRows parcels_;
};

}  // namespace informer_sim
