#include "visualize/diagram/messages.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/lookup.hpp"

namespace informer_sim::diagram {
namespace {

using Is = Party::Is;

// A list's items follow it without a gap, so the last one can be searched for.
std::size_t sizeOfList(const History& history, Seq list) {
    const auto listed = [&](Seq count) {
        const Change change = list + count > history.lastSeq() ? Change() : history.at(list + count);
        return change.kind == Kind::Listed && change.cause == list;
    };
    Seq stride = 1;
    while (listed(stride)) stride *= 2;
    Seq size = stride / 2;
    while ((stride /= 2) > 0) size += listed(size + stride) ? stride : 0;
    return size;
}

// Of a step that is too long to read: how it began, or all that it did with the one key in focus.
std::vector<Change> openingOf(const History& history, const StepTail& tail, const Focus& focus) {
    constexpr Seq few = 4;
    const Seq first = tail.changes.front().seq - tail.unread;
    const Seq last = first + std::min(few, tail.unread) - 1;
    std::vector<Change> opening;
    // Whether a buffered call has to wait cannot be told from so few.
    history.read(first, last, [&](const Change& change) {
        if (change.kind != Kind::Buffered) opening.push_back(change);
    });
    if (focus.key.empty()) return opening;
    for (const Change& change : history.changesOf(focus.key, tail.changes.front().seq - 1)) {
        if (change.seq > last) opening.push_back(change);
    }
    return opening;
}

class MessageReader {
public:
    MessageReader(const History& history, const std::vector<Change>& changes, const Focus& focus)
        : history_(history), focus_(focus) {
        for (const Change& change : changes) {
            if (change.kind == Kind::Called) callOf_[change.cause] = &change;
            if (change.kind == Kind::Buffered) bufferedHere_.insert(change.seq);
        }
        for (const Change& change : changes) {
            const bool otherKey = !focus.key.empty() && change.object && change.key != focus.key;
            const bool otherInformer =
                !focus.informer.empty() && !change.informer.empty() && change.informer != focus.informer;
            if (otherKey || otherInformer) continue;
            change_ = &change;
            readUpstream(change);
            readDownstream(change);
        }
    }

    std::vector<MessageRow> rows;

private:
    Party party(Is is) const {
        if (is == Is::Server || is == Is::Code) return {is};
        return {is, change_->informer, is == Is::Handler ? change_->name : Name()};
    }

    void tell(Is from, Is to, std::string text, Mark mark = Mark::Plain) {
        Message message{party(from), party(to), std::move(text), mark};
        const Message* last = rows.empty() ? nullptr : &rows.back().back();
        const bool follows = last != nullptr && last->to == message.from && last->from.is < from && from < to &&
                             change_->cause == lastSeq_;
        // A long key is spelled out once in a row.
        const std::string& key = change_->key.str();
        if (const std::size_t at = message.text.find(key); follows && key.size() > 24 && at != std::string::npos &&
                                                           rows.back().front().text.find(key) != std::string::npos) {
            message.text.replace(at, key.size(), "…");
        }
        (follows ? rows.back() : rows.emplace_back()).push_back(message);
        lastSeq_ = change_->seq;
    }

    void note(Is on, std::string text, Mark mark = Mark::Plain) { tell(on, on, std::move(text), mark); }

    void readUpstream(const Change& change) {
        constexpr std::array<std::string_view, 3> writes{"create", "update", "delete"};
        switch (change.kind) {
            case Kind::Write:
                return note(Is::Server, fmt::format("{} {}", writes.at(change.type), notation(change.object)));
            case Kind::Compact: return note(Is::Server, fmt::format("forgets all before @{}", change.number));
            case Kind::Clock: clock_ = " at " + notation(Duration(change.number)); return;
            case Kind::Outage:
                return change.has(flag::On) ? note(Is::Reflector, "connection down", Mark::Stale)
                                            : note(Is::Reflector, "connection back");
            case Kind::Restarted: return note(Is::Reflector, "new process, empty cache");
            case Kind::Resync:
                resync_ = change.seq;
                if (change.number == 0) return note(Is::Reflector, fmt::format("timer{}: no handler is due", clock_));
                return tell(Is::Reflector, Is::Queue, "resync" + clock_);
            case Kind::Paused: {
                constexpr std::array held{Is::Reflector, Is::Queue, Is::Store};
                const bool on = change.has(flag::On);
                const std::string what = change.name.empty() ? std::string(nameOf(change.stage())) + " " : "";
                return note(change.name.empty() ? held.at(change.type) : Is::Handler,
                            what + (on ? "paused" : "resumed"), on ? Mark::Stale : Mark::Plain);
            }
            case Kind::List:
                tell(Is::Reflector, Is::Server, "list");
                return tell(
                    Is::Server, Is::Reflector,
                    fmt::format("{} at @{}", counted(sizeOfList(history_, change.seq), "object"), change.number));
            case Kind::WatchOpened:
                return tell(Is::Reflector, Is::Server, fmt::format("watch from @{}", change.number));
            case Kind::WatchEnded:
                return tell(Is::Server, Is::Reflector,
                            change.type == code(WatchEnd::Gone) ? "410 Gone" : "the watch ends", Mark::Stale);
            case Kind::Received:
                return tell(Is::Server, Is::Reflector, eventPhrase(change.event(), change.object, change.number));
            case Kind::Lost:
                return tell(Is::Server, Is::Reflector,
                            eventPhrase(change.event(), change.object, change.number) + " is lost", Mark::Missing);
            default: return;
        }
    }

    void readDownstream(const Change& change) {
        const auto call = [](const Change& of) {
            return notation(Call::from(of)) + (of.has(flag::Ignored) ? " (ignored)" : "");
        };
        switch (change.kind) {
            case Kind::Queued:
                if (change.has(flag::Discarded)) return note(Is::Queue, "discards " + notation(Delta::from(change)));
                // The queue makes these itself, from what is already cached.
                if (change.has(flag::Tombstone) || change.cause == resync_)
                    return note(Is::Queue, "makes " + notation(Delta::from(change)));
                return tell(Is::Reflector, Is::Queue, notation(Delta::from(change)));
            case Kind::Synced: return note(Is::Queue, "HasSynced");
            case Kind::Item:
                if (change.has(flag::Mutated))
                    return tell(Is::Code, Is::Store, "edits " + change.key.str(), Mark::Wrong);
                if (change.has(flag::Cleared)) return;
                return tell(Is::Queue, Is::Store,
                            fmt::format("{} {}", nameOf(change.op()),
                                        change.op() == Op::Delete ? change.key.str() : notation(change.object)));
            case Kind::Index:
                if (change.name != focus_.index || (!focus_.key.empty() && change.key != focus_.key)) return;
                return note(Is::Store,
                            fmt::format("{} {} {}", change.key.str(), change.op() == Op::Add ? "joins" : "leaves",
                                        inQuotes(change.value)));
            case Kind::Buffered:
                if (callOf_.contains(change.seq)) return tell(Is::Store, Is::Handler, call(*callOf_[change.seq]));
                return tell(Is::Store, Is::Handler, call(change) + " waits", Mark::Stale);
            case Kind::Called:
                if (!bufferedHere_.contains(change.cause)) note(Is::Handler, "runs " + call(change));
                return;
            case Kind::Skipped: return tell(Is::Store, Is::Handler, call(change) + " is withheld", Mark::Missing);
            case Kind::Query: return tell(Is::Code, Is::Store, callPhrase(queryOf(change)));
            default: return;
        }
    }

    const History& history_;
    const Focus& focus_;
    std::map<Seq, const Change*> callOf_;  // a buffered call -> its delivery in this same step
    std::set<Seq> bufferedHere_;
    const Change* change_ = nullptr;
    Seq lastSeq_ = 0;            // of the change behind the latest message
    std::optional<Seq> resync_;  // the latest tick
    std::string clock_;
};

}  // namespace

Exchange exchangeOf(const History& history, std::uint64_t step, Seq last, const Focus& focus, std::size_t mostRows) {
    const StepTail tail(history, step, last);
    Exchange exchange{step, tail.heading, MessageReader(history, tail.changes, focus).rows};
    std::vector<MessageRow>& rows = exchange.rows;
    if (tail.unread > 0) {
        const std::vector<MessageRow> opening = MessageReader(history, openingOf(history, tail, focus), focus).rows;
        exchange.foldedAt = std::min(opening.size(), mostRows / 2);
        exchange.folded =
            fmt::format("More is left out: this step made {}", counted(tail.unread + tail.changes.size(), "change"));
        rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(std::min(rows.size(), mostRows / 4)));
        rows.insert(rows.begin(), opening.begin(), opening.begin() + static_cast<std::ptrdiff_t>(exchange.foldedAt));
    } else if (rows.size() > mostRows + 1) {
        exchange.foldedAt = mostRows / 2;
        exchange.folded = more(rows.size() - mostRows);
        const auto first = rows.begin() + static_cast<std::ptrdiff_t>(exchange.foldedAt);
        rows.erase(first, first + static_cast<std::ptrdiff_t>(rows.size() - mostRows));
    }
    return exchange;
}

}  // namespace informer_sim::diagram
