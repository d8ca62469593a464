#pragma once

// The invariants of one informer, in groups that share what they must remember. `before` sees each
// change with the state that precedes it and notes what it touches. `settle` then tests only that.

#include "core/history/state.hpp"
#include "core/invariants/findings.hpp"

namespace informer_sim {

struct CheckContext {
    const State& state;
    const InformerState& informer;
    Findings& findings;
};

// `@101`, or `nothing`.
std::string versionText(const std::optional<Version>& version);

inline std::optional<Version> versionOf(const Object* object) {
    return object != nullptr && *object ? std::optional(object->version()) : std::nullopt;
}

// index-complete, index-sound, no-empty-bucket
struct IndexChecks {
    struct Entry {
        Name index;
        Name value;
        Name key;
    };
    std::vector<Entry> touched;

    void before(const Change& change, const CheckContext& context);
    void settle(const CheckContext& context);
    void sweep(const CheckContext& context);
};

// queue-well-formed
void checkQueue(const Change& change, const CheckContext& context);

// key-matches, read-only, no-time-travel, synced-means-listed
struct StoreChecks {
    NameMap<Version> highest;
    NameSet awaited;  // keys of the first list that have not been stored yet
    int listsSinceStart = 0;
    tsl::robin_map<const void*, Object> genuine;  // sent by the server, and maybe still in the queue
    NameMap<Object> originals;                    // what the server sent, where the store holds something else

    void before(const Change& change, const CheckContext& context);
    void settle(const CheckContext& context);

private:
    void checkItem(const Change& change, const CheckContext& context);
    void checkGenuine(const Change& change, const CheckContext& context);
};

// cache-converges, snapshot
struct ServerChecks {
    std::vector<Name> touched;
    // A set of (key, version) pairs is summed up as the XOR of their hashes.
    std::uint64_t serverSum = 0;
    std::uint64_t cacheSum = 0;
    tsl::robin_set<std::uint64_t> serverSums;
    bool popped = false;

    void before(const Change& change, const CheckContext& context);
    void settle(const CheckContext& context);
};

// handler-order, handler-converges, uid-stable
struct HandlerChecks {
    struct Knowledge {
        std::optional<Version> told;
        std::optional<Version> kept;  // leaving out the calls that its code ignores
    };
    struct Memory {
        Name name;
        NameMap<Knowledge> keys{};
        std::vector<Name> touched{};
    };
    std::vector<Memory> handlers;

    void before(const Change& change, const CheckContext& context);
    void settle(const CheckContext& context);
};

// Spreads the bits of two words over one.
constexpr std::uint64_t mixHash(std::uint64_t a, std::uint64_t b) {
    std::uint64_t x = (a ^ (a >> 31U)) * 0x9e3779b97f4a7c15ULL + b + 1;
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
    return x ^ (x >> 31U);
}

}  // namespace informer_sim
