#pragma once

#include <deque>

#include "sim/capture/record.hpp"
#include "sim/engine/world.hpp"

namespace informer_sim {

// Where in the captures something starts.
struct Origin {
    Name file{};
    std::size_t line = 0;

    std::string says(std::string_view text) const;  // file:line: text
    [[noreturn]] void refuse(std::string_view cause) const { throw InputError(says(cause)); }
};

// What every informer of an import is given.
struct FeedOptions {
    std::vector<std::pair<Name, JsonPath>> indexes;
    std::vector<JsonPath> drop;

    std::vector<JsonPath> indexPaths() const;
};

// Plays lists and events to one informer for each kind. Each is one step, which runs until nothing can move.
class Feed {
public:
    struct Counts {
        std::uint64_t lists = 0;
        std::uint64_t listed = 0;  // items of all the lists
        std::uint64_t events = 0;  // bookmarks and errors included
    };

    // Hears of whatever in the captures may make the result differ from the cluster.
    using Warn = std::function<void(const std::string&)>;

    // The audit must outlive the feed.
    Feed(Audit& audit, FeedOptions options, Warn warn)
        : audit_(audit), options_(std::move(options)), warn_(std::move(warn)) {}

    // A kind that has been listed before is relisted, as after a 410.
    void list(std::vector<KindList> lists, Version version, const Origin& origin);
    void event(Name kind, const WatchEvent& event, const Origin& origin);
    // An error names no kind, so it ends the watch that was heard from last.
    void error(const Record::Error& error, const Origin& origin);
    void warn(const Origin& origin, const std::string& text);
    void finish();

    std::vector<Name> kinds() const;
    bool knows(Name kind) const { return find(kind) != nullptr; }
    Object cached(Name kind, Name key) const;  // or null
    // Its watch ended with 410, and no list has come since.
    bool awaitsList(Name kind) const;
    const Counts& counts() const { return counts_; }

private:
    struct Watcher {
        InformerSpec spec;
        Participant who;
        std::optional<Origin> gone{};  // where its 410 came
        bool warnedOfOverlap = false;
    };

    const Watcher* find(Name kind) const;
    Watcher& watcherOf(Name kind);
    Trace beginStep(Name verb, const Origin& origin);
    void connect(Watcher& watcher, ObjectList list, const Trace& trace);
    void openWatch(Watcher& watcher, const Origin& origin, const Trace& trace);
    void noteOverlap(Watcher& watcher, const WatchEvent& event, const Origin& origin);
    void settle(Watcher& watcher);

    Audit& audit_;
    FeedOptions options_;
    Warn warn_;
    std::deque<Watcher> watchers_;
    Watcher* latest_ = nullptr;
    Name file_;      // of the latest step
    Name fileName_;  // the same, without its folder
    Counts counts_;
};

}  // namespace informer_sim
