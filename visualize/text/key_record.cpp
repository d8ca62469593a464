#include "visualize/text/key_record.hpp"

namespace informer_sim {
namespace {

class CauseFinder {
public:
    explicit CauseFinder(const KeyRecord& record) : record_(record) {}

    std::map<Seq, Change> all() {
        explainCachedObject();
        explainLastWord();
        return std::move(chain_);
    }

private:
    enum class Way : std::uint8_t { Before, After };

    void addWithCauses(Change change) {
        while (chain_.emplace(change.seq, change).second && change.cause != 0 && change.cause < change.seq) {
            const Change effect = std::exchange(change, record_.history.at(change.cause));
            // A watch that is turned away as it opens has met a compaction.
            if (effect.kind != Kind::WatchEnded || change.kind != Kind::WatchOpened) continue;
            if (const auto compaction = nearest(change.seq, Way::Before, {Kind::Compact})) addWithCauses(*compaction);
        }
    }

    // What happens to a connection has no key to look it up by, so a bounded stretch of the run is searched.
    std::optional<Change> nearest(Seq seq, Way way, const std::vector<Kind>& kinds) const {
        constexpr Seq window = 1000;
        constexpr Seq farthest = 50'000;
        const Seq room = std::min(farthest, way == Way::After ? record_.state.seq - seq : seq - 1);
        std::optional<Change> found;
        const auto consider = [&](const Change& each) {
            const bool ours = each.informer.empty() || each.informer == record_.informer.name;
            if (ours && contains(kinds, each.kind) && !(way == Way::After && found)) found = each;
        };
        for (Seq near = 1; !found && near <= room; near += window) {
            const Seq far = std::min(room, near + window - 1);
            record_.history.read(way == Way::After ? seq + near : seq - far, way == Way::After ? seq + far : seq - near,
                                 consider);
        }
        return found;
    }

    // A store write, what led to it and what came of it.
    void addStoreWrite(const Change& write) {
        addWithCauses(write);
        std::vector<Seq> effects{write.seq};
        for (const Change& change : record_.changes) {
            if (!contains(effects, change.cause)) continue;
            if (change.kind == Kind::Buffered) {
                effects.push_back(change.seq);
            } else {
                chain_.emplace(change.seq, change);
            }
        }
        if (write.op() == Op::Delete || write.has(flag::Mutated)) return;
        // A list is not caused by the writes that it shows, and a whole-list delta not by one of its items.
        const Change* written = record_.latest([&](const Change& each) {
            return each.kind == Kind::Write && each.object.version() == write.object.version();
        });
        const Change* listed = record_.latest([&](const Change& each) {
            return each.kind == Kind::Listed && each.seq < write.seq && chain_.contains(each.cause);
        });
        if (written != nullptr) addWithCauses(*written);
        if (listed != nullptr) addWithCauses(*listed);
    }

    void explainCachedObject() {
        const Change* last = record_.latest(Kind::Item);
        if (last == nullptr) return;
        addStoreWrite(*last);
        // A resync, a relist or an edit keeps the version: show also what first brought it.
        const Change* origin = record_.latest([](const Change& each) {
            return each.kind == Kind::Item &&
                   (each.op() == Op::Delete || !each.old || each.old.version() != each.object.version());
        });
        if (origin != nullptr) addStoreWrite(*origin);

        const bool misfiled = std::any_of(record_.filings.begin(), record_.filings.end(),
                                          [](const Filing& each) { return each.filed != each.given; });
        const Change* edit =
            misfiled ? record_.latest([](const Change& each) { return each.has(flag::Mutated); }) : record_.liveEdit();
        if (edit != nullptr) addWithCauses(*edit);
    }

    // Why a write did not simply go down the watch: none was open, or it was lost, or the watch ended first.
    void explainDelivery(const Change& write) {
        bool sentAtOnce = false;
        for (const Change& sent : record_.changes) {
            if (sent.kind != Kind::Sent || sent.cause != write.seq) continue;
            sentAtOnce = sentAtOnce || sent.transaction == write.transaction;
            addWithCauses(sent);
            const Change* fate = record_.latest([&](const Change& each) {
                return each.cause == sent.seq ||
                       (each.kind == Kind::Lost && each.seq > sent.seq && each.number == sent.number);
            });
            const auto end = fate ? *fate : nearest(sent.seq, Way::After, {Kind::WatchEnded, Kind::Restarted});
            if (end) addWithCauses(*end);
        }
        if (sentAtOnce) return;
        const auto connection = nearest(write.seq, Way::Before, {Kind::WatchEnded, Kind::WatchOpened});
        if (connection && connection->kind == Kind::WatchEnded) addWithCauses(*connection);
    }

    void explainLastWord() {
        // A capture has no server writes: its last word is what the reflector last took in.
        const Change* word = record_.latest([&](const Change& each) {
            return record_.standing.serverIsKnown ? each.kind == Kind::Write
                                                  : each.kind == Kind::Received || each.kind == Kind::Listed;
        });
        if (word == nullptr) return;
        addWithCauses(*word);
        if (word->kind == Kind::Write) explainDelivery(*word);
        if (record_.standing.agrees() && record_.informer.entryOf(record_.key) == nullptr) return;

        if (const Change* lost = record_.lostEvent()) addWithCauses(*lost);
        if (const auto list = nearest(word->seq, Way::After, {Kind::List})) addWithCauses(*list);
        std::size_t room = 8;
        for (auto each = record_.changes.rbegin(); each->seq > word->seq && room > 0; ++each) {
            if (each->kind != Kind::Listed && each->kind != Kind::Queued && each->kind != Kind::Item) continue;
            addWithCauses(*each);
            --room;
        }
    }

    const KeyRecord& record_;
    std::map<Seq, Change> chain_;
};

}  // namespace

KeyRecord::KeyRecord(const History& run, const State& now, Name informerName, Name whose)
    : history(run),
      state(now),
      informer(now.informer(informerName)),
      key(whose),
      standing(now, informer, key),
      filings(filingsOf(informer.store, key)),
      changes(run.changesOf(key, now.seq)) {
    std::erase_if(changes, [&](const Change& change) {
        if (change.kind == Kind::Write) return change.name != informer.spec->filter.kind;
        return change.informer != informer.name || change.kind == Kind::Query;
    });
}

const Change* KeyRecord::latest(const std::function<bool(const Change&)>& test) const {
    const auto found = std::find_if(changes.rbegin(), changes.rend(), test);
    return found == changes.rend() ? nullptr : &*found;
}

const Change* KeyRecord::latest(Kind kind) const {
    return latest([&](const Change& change) { return change.kind == kind; });
}

const Change* KeyRecord::liveEdit() const {
    const Change* edit = latest([](const Change& change) { return change.has(flag::Mutated); });
    return edit != nullptr && standing.cached && edit->object.json() == standing.cached.json() ? edit : nullptr;
}

const Change* KeyRecord::lostEvent() const {
    const Change* heard = latest([](const Change& change) {
        return change.kind == Kind::Lost || change.kind == Kind::Received || change.kind == Kind::Listed;
    });
    return heard != nullptr && heard->kind == Kind::Lost ? heard : nullptr;
}

std::map<Seq, Change> causesOf(const KeyRecord& record) { return CauseFinder(record).all(); }

}  // namespace informer_sim
