#include "visualize/text/why.hpp"

#include <fmt/format.h>

#include <map>

#include "core/cache/notation.hpp"
#include "visualize/text/narration.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/standing.hpp"

namespace informer_sim {
namespace {

// Gathers the changes that explain one key, then says where that leaves it.
class Inquiry {
public:
    Inquiry(const History& history, const State& state, Name informer, Name key)
        : history_(history),
          state_(state),
          informer_(state.informer(informer)),
          key_(key),
          standing_(state, informer_, key),
          filings_(filingsOf(informer_.store, key)),
          changes_(history.changesOf(key, state.seq)) {
        std::erase_if(changes_, [&](const Change& change) {
            if (change.kind == Kind::Write) return change.name != informer_.spec->filter.kind;
            return change.informer != informer_.name || change.kind == Kind::Query;
        });
    }

    std::vector<Reason> reasons() {
        explainCachedObject();
        explainLastWord();
        std::vector<Reason> all;
        for (const auto& [seq, change] : chain_) all.push_back({seq, change.step, sentence(change)});
        for (const std::string& text : {verdict(), obstacle(), buckets(), unheardCalls()}) {
            if (!text.empty()) all.push_back({state_.seq, state_.step, text, true});
        }
        return all;
    }

private:
    using Test = std::function<bool(const Change&)>;

    const Change* latest(const Test& test) const {
        const auto found = std::find_if(changes_.rbegin(), changes_.rend(), test);
        return found == changes_.rend() ? nullptr : &*found;
    }

    const Change* latest(Kind kind) const {
        return latest([&](const Change& change) { return change.kind == kind; });
    }

    void addWithCauses(Change change) {
        while (chain_.emplace(change.seq, change).second && change.cause != 0 && change.cause < change.seq)
            change = history_.at(change.cause);
    }

    // What happens to a connection has no key, so it is looked for nearby: the first after a change, or the last
    // before.
    std::optional<Change> nearby(Seq seq, bool after, const std::vector<Kind>& kinds) const {
        constexpr Seq window = 1000;
        constexpr Seq farthest = 100'000;
        std::optional<Change> found;
        for (Seq gone = 0; !found && gone < farthest && (after ? seq + gone < state_.seq : gone < seq);
             gone += window) {
            const Seq first = after ? seq + gone + 1 : seq - std::min(seq - 1, gone + window - 1);
            history_.read(first, after ? std::min(state_.seq, seq + gone + window) : seq - gone,
                          [&](const Change& each) {
                              if (each.informer == informer_.name && contains(kinds, each.kind) && !(after && found))
                                  found = each;
                          });
        }
        return found;
    }

    // A store write, what led to it and what came of it.
    void addStoreWrite(const Change& write) {
        addWithCauses(write);
        std::vector<Seq> effects{write.seq};
        for (const Change& change : changes_) {
            if (contains(effects, change.cause) && change.kind == Kind::Buffered) {
                effects.push_back(change.seq);
            } else if (contains(effects, change.cause)) {
                chain_.emplace(change.seq, change);
            }
        }
        if (write.op() == Op::Delete || write.has(flag::Mutated)) return;
        // A listed object is not caused by the server's write, but it is explained by it.
        for (const Kind kind : {Kind::Write, Kind::Listed, Kind::Received}) {
            const Change* source = latest([&](const Change& change) {
                return change.kind == kind && change.seq < write.seq &&
                       change.object.version() == write.object.version();
            });
            if (source != nullptr && (kind == Kind::Write || source->object.instance() == write.object.instance())) {
                addWithCauses(*source);
            }
        }
    }

    void explainCachedObject() {
        const Change* last = latest(Kind::Item);
        if (last == nullptr) return;
        addStoreWrite(*last);
        // A resync, a relist or an edit keeps the version: show also what first brought it.
        const Change* origin = latest([](const Change& change) {
            return change.kind == Kind::Item &&
                   (change.op() == Op::Delete || !change.old || change.old.version() != change.object.version());
        });
        if (origin != nullptr) addStoreWrite(*origin);
        const bool misfiled =
            std::any_of(filings_.begin(), filings_.end(), [](const Filing& each) { return each.filed != each.given; });
        const Change* edit = latest([&](const Change& change) {
            return change.has(flag::Mutated) && (misfiled || change.object.body() == standing_.cached.body());
        });
        if (edit != nullptr) addWithCauses(*edit);
    }

    // Follows the newest thing that the server did or said about the key, as far as it got.
    void explainLastWord() {
        const Change* word = latest(Kind::Write);
        if (word == nullptr) {
            word = latest([](const Change& each) { return each.kind == Kind::Received || each.kind == Kind::Listed; });
        }
        if (word == nullptr) return;
        addWithCauses(*word);
        const Change* sent =
            latest([&](const Change& each) { return each.kind == Kind::Sent && each.cause == word->seq; });
        if (word->kind == Kind::Write && (sent == nullptr || sent->transaction != word->transaction)) {
            const auto connection = nearby(word->seq, false, {Kind::WatchEnded, Kind::WatchOpened});
            if (connection && connection->kind == Kind::WatchEnded) addWithCauses(*connection);
        }
        const auto took = [&](const Change& each) { return each.cause == sent->seq; };
        if (sent != nullptr && latest(took) == nullptr && !lostEvent()) {
            if (const auto end = nearby(sent->seq, true, {Kind::WatchEnded, Kind::Restarted})) addWithCauses(*end);
        }
        const bool pending = informer_.entryOf(key_) != nullptr;
        if (standing_.agrees() && !pending) return;

        constexpr std::size_t most = 12;
        std::size_t added = 0;
        for (auto each = changes_.rbegin(); each != changes_.rend() && each->seq > word->seq && added < most; ++each) {
            if (!contains(std::vector{Kind::Sent, Kind::Lost, Kind::Listed, Kind::Queued, Kind::Item}, each->kind))
                continue;
            addWithCauses(*each);
            ++added;
        }
        if (const auto list = nearby(word->seq, true, {Kind::List})) addWithCauses(*list);
        // A client that looks only at its cache for missed deletes does not see a key that is still queued.
        const Change* stored =
            latest([](const Change& each) { return each.kind == Kind::Item && each.op() == Op::Add; });
        for (const auto& [seq, change] : chain_) {
            if (change.kind == Kind::List && seq > word->seq && stored != nullptr && seq < stored->seq)
                blindList_ = seq;
        }
    }

    bool lostEvent() const {
        const Change* lost = latest(Kind::Lost);
        const Change* write = latest(Kind::Write);
        return lost != nullptr && write != nullptr && lost->number == write->object.version();
    }

    std::string sentence(const Change& change) const {
        if (change.kind == Kind::Step) {
            return (history_.info().imported ? "The capture has: " : "The script says: ") +
                   narrate(change, state_.profile);
        }
        // Only the state at that time tells why a delta was dropped.
        const std::string deed = change.has(flag::Discarded) ? narrate(change, history_.stateAt(change.seq))
                                                             : narrate(change, state_.profile);
        const std::string_view actor = actorOf(change);
        if (actor == "index") return "Index " + deed;
        if (actor == "handler") return "Handler " + deed;
        return actor == "user code" ? "User code " + deed : fmt::format("The {} {}", actor, deed);
    }

    std::string verdict() const {
        const std::string& key = key_.str();
        if (changes_.empty()) return fmt::format("{} is not cached, and nothing up to here has mentioned it", key);
        const std::string cached = standing_.cached
                                       ? fmt::format("{} is cached at @{}", key, standing_.cached.version())
                                       : key + " is not cached";
        if (!standing_.agrees()) return fmt::format("{}, and is {}", cached, standing_.remark());
        if (standing_.filteredOut) {
            return fmt::format("{}: the informer sees only {}", cached, watchPhrase(*informer_.spec));
        }
        const auto edits = [&](const Change& each) {
            return each.has(flag::Mutated) && each.object.body() == standing_.cached.body();
        };
        if (latest(edits) != nullptr)
            return cached + ", but user code has edited it: the server never sent this content";
        if (!standing_.serverIsKnown) return cached;
        return cached + (standing_.cached ? ", as on the server" : ", and the server does not have it either");
    }

    // What stands between the server's last word and the cache.
    std::string obstacle() const {
        const auto paused = [](bool is) { return is ? ", which is paused" : ""; };
        if (const std::vector<Delta>* entry = informer_.entryOf(key_)) {
            return fmt::format("{} waits in the queue{}", notation(entry->back()), paused(informer_.pauses.queue));
        }
        if (standing_.agrees()) return {};
        if (!informer_.started) return "The informer has not started";
        for (const WatchEvent& event : informer_.watch) {
            if (!event.object || event.object.key() != key_) continue;
            return fmt::format("{} waits in the watch{}", eventPhrase(event.type, event.object, event.version),
                               paused(informer_.pauses.watch));
        }
        for (const std::vector<Delta>& entry : informer_.queue) {
            if (entry.front().type != DeltaType::ReplacedAll) continue;
            return fmt::format("{} waits in the queue{}", notation(entry.front()), paused(informer_.pauses.queue));
        }
        if (history_.insideTransaction(state_.seq) || state_.seq != history_.endOfStep(state_.step)) {
            return "This position is in the middle of a step, so the news may still be on its way";
        }
        const std::string cure = "; only a relist or another write to this key will mend it";
        if (lostEvent() && informer_.watching) return "The watch lost the event" + cure;
        if (!informer_.watching) return "No watch is open, so the informer cannot hear of it";
        if (blindList_ != 0 && !standing_.served && !state_.profile.tombstonesQueuedKeys) {
            return fmt::format(
                "It is a ghost: the list at change {} lacked it, but this client makes tombstones only for cached "
                "keys, and it was still in the queue{}",
                blindList_, cure);
        }
        return "Nothing is on its way" + cure;
    }

    std::string buckets() const {
        std::vector<std::string> right;
        std::vector<std::string> stranded;
        std::vector<std::string> missing;
        for (const Filing& filing : filings_) {
            std::vector<std::string>& wrong = filing.filed ? stranded : missing;
            (filing.filed == filing.given ? right : wrong)
                .push_back(fmt::format("{}[{}]", filing.index.str(), inQuotes(filing.value)));
        }
        std::string text;
        const auto add = [&](std::string_view how, const std::vector<std::string>& places) {
            if (!places.empty())
                text += fmt::format("{} {} {}", text.empty() ? "Its key is" : ";", how, someOf(places, 8));
        };
        add("filed in", right);
        add("STRANDED in", stranded);
        add("MISSING from", missing);
        return text;
    }

    std::string unheardCalls() const {
        std::vector<std::string> waiting;
        for (const HandlerState& handler : informer_.handlers) {
            const auto about = [&](const Call& call) { return call.key == key_; };
            if (std::any_of(handler.buffer.begin(), handler.buffer.end(), about)) waiting.push_back(handler.name.str());
        }
        return waiting.empty() ? "" : "A call about it still waits in the buffer of handler " + someOf(waiting);
    }

    const History& history_;
    const State& state_;
    const InformerState& informer_;
    Name key_;
    Standing standing_;
    std::vector<Filing> filings_;
    std::vector<Change> changes_;  // about this key, for this informer and its kind on the server
    std::map<Seq, Change> chain_;
    Seq blindList_ = 0;
};

}  // namespace

std::vector<Reason> why(const History& history, Name informer, Name key, const State& state) {
    return Inquiry(history, state, informer, key).reasons();
}

std::vector<Reason> why(const History& history, Name informer, Name key, Seq at) {
    return why(history, informer, key, history.stateAt(at));
}

}  // namespace informer_sim
