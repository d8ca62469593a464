#pragma once

#include <atomic>
#include <deque>

#include "core/cache/informer.hpp"
#include "core/cache/shared_store.hpp"

namespace informer_sim {

// The caller's own connection to a server: a Source that also yields the events of its open watch.
class ListWatch : public Source {
public:
    struct Quiet {};
    using Next = std::variant<Quiet, WatchEvent, WatchEnd>;

    // The open watch's next event, or how it ended, or Quiet if there is neither for now.
    virtual Next next() = 0;
};

// An Informer that feeds itself from a ListWatch and calls real handlers. It starts no thread and
// reads no clock. One thread drives it with `poll`; any thread may call the rest, handlers included.
class SharedInformer : public SharedStore {
public:
    using Handler = std::function<void(const Call&)>;

    explicit SharedInformer(std::unique_ptr<ListWatch> source, const InformerOptions& options = {})
        : source_(std::move(source)), informer_(options) {}

    // Throws Refusal where the client would refuse.
    void addIndex(Name name, IndexFunc function);
    // A late handler first hears an add for all that is cached. `resync` is the informer's if not given.
    void addHandler(Handler handler, std::optional<Duration> resync = {});

    // Lists and opens a watch if need be, takes one event, resyncs if that is due, and runs the queue
    // and the handlers dry. True if the watch had something, so that more may be waiting. The first
    // call starts the informer. `now` may be on any clock that does not go back.
    bool poll(Duration now = {});

    bool hasSynced() const { return synced_; }

private:
    const Store& store() const override { return informer_.store(); }
    void connectAndTick(Duration now);
    bool takeEvent();
    bool pop();
    bool callHandler();

    std::unique_ptr<ListWatch> source_;
    std::atomic<bool> synced_ = false;

    // Guards all below. A move that writes the store also takes the store's lock, after this one.
    // So a slow list holds up no reader, and handlers run with neither lock held.
    std::mutex moving_;
    Informer informer_;
    std::deque<Handler> handlers_;  // one for each listener. A deque, so that adding one moves no other
    Duration startedAt_{};
    Duration age_{};
};

}  // namespace informer_sim
