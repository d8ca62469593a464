#pragma once

#include "sim/capture/feed.hpp"

namespace informer_sim {

// Puts together the lists that come in pieces: pages, the events of a streaming list, and bare objects.
// It holds such records back until it knows what they are, and refuses what cannot be read rightly.
class Assembler {
public:
    // The feed must outlive the assembler.
    explicit Assembler(Feed& feed) : feed_(feed) {}

    void beginCapture(Name file);
    void take(Record record);
    // A live input has gone silent, so that waiting longer would only keep the journal behind.
    void quiet();
    void finish();

private:
    struct HeldEvent {
        Record::Event event;
        Origin origin;
    };

    void add(Record::List page);
    void add(Record::Event event);
    void add(Record::Bare bare);
    void add(const Record::Error& error);
    void add(Record::Cut cut);

    void requireNoOpenPages() const;
    void feedList(std::vector<KindList> lists, Version version, const Origin& origin);
    void listHeld(Name kind, Version version);
    bool heldIsRelist(Name kind) const;
    void releaseHeld();
    void releaseBare();

    Feed& feed_;
    Origin origin_;  // of the latest record

    std::optional<Record::List> pages_;  // so far, of a list that continues
    Origin firstPage_;
    Origin lastPage_;

    bool opening_ = true;  // a watch may be starting, with an ADDED for each object that exists
    std::vector<HeldEvent> held_;

    std::vector<KindList> bare_;
    Origin firstBare_;
    std::map<Name, NameMap<Origin>> bareSeen_;  // kind -> key -> where; in this capture or still held
    std::size_t bareUpdates_ = 0;               // in this capture

    std::optional<Origin> emptyList_;  // one that named no kind
};

}  // namespace informer_sim
