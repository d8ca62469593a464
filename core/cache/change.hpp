#pragma once

#include <chrono>
#include <cstdint>

#include <string_view>
#include "core/object/object.hpp"

namespace informer_sim {

// A change's position in a run, from 1. 0 stands for none.
using Seq = std::uint64_t;
// Virtual time since the run began, or a span of it.
using Duration = std::chrono::nanoseconds;

// The journal stores the numbers of these enumerations: add new members at the end.
enum class EventType : std::uint8_t { Added, Modified, Deleted, Bookmark };
enum class DeltaType : std::uint8_t { Added, Updated, Deleted, Replaced, Sync, ReplacedAll, SyncAll, Bookmark };
enum class Op : std::uint8_t { Add, Update, Delete };
enum class Stage : std::uint8_t { Watch, Queue, Handlers };
enum class WatchEnd : std::uint8_t { Disconnected, Gone };

inline constexpr std::string_view forOtherClients = "this step is for other clients";

// What happened. Each comment names the fields of Change that the kind uses.
enum class Kind : std::uint8_t {
    // The script
    Step,     // name: verb; value: the step as typed, on one line; key: its label; number: its line
    Say,      // value: the author's narration
    Query,    // name: call; value: arguments as a JSON array; key: the `via` index
    Expect,   // name: field; Failed, and then value: the difference; number: its line
    Refused,  // value: the reason; Failed unless the step said `fails: true`
    Idle,     // value: why the step had nothing to act on, or forOtherClients
    Clock,    // number: the new time in nanoseconds
    Paused,   // type: Stage; name: the one handler, if any; On for a pause, otherwise a resume

    // The server
    Write,    // type: EventType; name: kind; key; object
    Compact,  // number: the server's version
    Sent,     // an event waits in the open watch. type: EventType; key; object; number: its version
    Lost,     // the first waiting event vanishes. Fields as for Sent
    Outage,   // On while connections are refused

    // Definitions
    Informer,      // name: kind; value: JSON with namespace, selector, fieldSelector and drop; number: resync period
    IndexDefined,  // name; value: its path; Builtin for `namespace`
    Handler,       // name; number: its real resync period; type: Ignore bits
    Started,
    Restarted,  // the watch, the queue and the buffers are gone; item and index changes follow

    // The reflector
    List,         // number: the list's version. A Listed follows for each item
    Listed,       // key; object, after the transform
    WatchOpened,  // number: the version that it starts after
    WatchEnded,   // type: WatchEnd. Its undelivered events are dropped
    Received,     // type: EventType; key; object, after the transform; number: its version
    Resync,       // a tick of the timer. number: how many handlers are due
    Marked,       // name: handler; On if it now hears resyncs

    // The queue
    Queued,  // type: DeltaType; key; object; number: version; Tombstone; Joined, Replacing or Discarded
    Popped,  // number: how many entries; key and type: the front delta's. A DeltaFIFO leaves the type out
    Synced,  // HasSynced turned true

    // The store
    Item,         // type: Op; key; object (for a delete, the one that the deletion carried); old; Mutated or Cleared
    Index,        // type: Op::Add or Op::Delete; name: index; value; key; Bucket
    BucketFreed,  // a restart took away a bucket that was kept empty. name: index; value

    // The handlers
    Buffered,  // name: handler; type: Op; key; object; old; Initial; Tombstone
    Called,    // as Buffered; Ignored
    Skipped,   // as Buffered, for a call withheld because the handler is not marked
};

namespace flag {
enum : std::uint16_t {
    On = 1U << 0U,
    Failed = 1U << 1U,
    Builtin = 1U << 2U,
    Tombstone = 1U << 3U,
    Joined = 1U << 4U,     // the delta went into its key's entry, not a new one
    Replacing = 1U << 5U,  // the delta took the place of the last one in its key's entry
    Discarded = 1U << 6U,  // the delta never entered the queue
    Mutated = 1U << 7U,    // user code edited the cached object in place
    Cleared = 1U << 8U,    // a restart emptied the store
    Bucket = 1U << 9U,     // the bucket was made for this key, or dropped with it
    Initial = 1U << 10U,
    Ignored = 1U << 11U,  // the handler's own code threw the call away
};
}

// Calls that a handler's code throws away.
namespace ignore {
enum : std::uint8_t { Tombstone = 1, SameVersion = 2, SameGeneration = 4 };
}

constexpr std::uint16_t flagIf(bool condition, std::uint16_t flag) { return condition ? flag : 0; }

template <typename Enumeration>
constexpr std::uint8_t code(Enumeration value) {
    return static_cast<std::uint8_t>(value);
}

// One thing that happened. A run is the list of its Changes, and every view is made from them.
struct Change {
    Kind kind = Kind::Step;
    std::uint8_t type = 0;
    std::uint16_t flags = 0;
    Name name{};
    Name value{};
    Name key{};
    Object object{};
    Object old{};
    std::uint64_t number = 0;
    Seq cause = 0;  // the change that led to this one

    // Filled in by whoever records the change.
    Name informer{};  // empty for the script and the server
    Seq seq = 0;
    std::uint64_t transaction = 0;
    std::uint64_t step = 0;  // from 1; 0 is the set-up

    bool has(std::uint16_t flag) const { return (flags & flag) != 0; }
    EventType event() const { return static_cast<EventType>(type); }
    DeltaType delta() const { return static_cast<DeltaType>(type); }
    Op op() const { return static_cast<Op>(type); }
    Stage stage() const { return static_cast<Stage>(type); }
};

class Sink {
public:
    virtual ~Sink() = default;
    virtual Seq record(Change& change) = 0;
};

// Where a call reports its Changes, for which informer, and because of what. It is passed into each
// call and never stored, so that the cache stays a plain value. The default one reports nowhere.
struct Trace {
    Sink* sink = nullptr;
    Name informer{};
    Seq cause = 0;

    // Returns the trace for whatever follows from this change.
    Trace emit(Change change) const {
        if (sink == nullptr) return *this;
        change.informer = informer;
        change.cause = cause;
        return because(sink->record(change));
    }
    Trace because(Seq seq) const { return {sink, informer, seq}; }
    Trace about(Name name) const { return {sink, name, cause}; }
};

}  // namespace informer_sim
