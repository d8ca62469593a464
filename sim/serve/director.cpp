#include "sim/serve/director.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim::serve {
namespace {

// client-go lists again after a watch that closes within a second having brought nothing, and
// `disconnect` ends a watch as a long-lived one.
constexpr std::chrono::milliseconds longLivedWatch{1500};

class Director {
public:
    Director(Cluster& cluster, const Pacing& pacing, const std::function<void(bool)>& refuseConnections)
        : cluster_(cluster), lock_(cluster.mutex), pacing_(pacing), refuseConnections_(refuseConnections) {}

    bool play(const Script& script) {
        for (const Cue& cue : script.cues) {
            printNotice(fmt::format("step {}: {}", ++cluster_.step, cue.text));
            for (const Action& action : cue.actions) {
                if (cluster_.stopping()) return metEveryClient_;
                perform(action);
                cluster_.flow();
            }
            if (!cue.actions.empty() && cluster_.openWatchCount() > 0) sleep(pacing_.pace);
            if (cluster_.stopping()) return metEveryClient_;
        }
        for (Line& line : cluster_.lines) line.started = true;
        cluster_.done = true;
        showClients();
        printNotice("the script has ended; serving until interrupted");
        return metEveryClient_;
    }

private:
    // The port closes before the mutex is let go, so a client whose watch ends finds it closed.
    void showClients() {
        refuseConnections_(cluster_.allDown());
        cluster_.flow();
    }

    bool await(Duration limit, const std::function<bool()>& condition) {
        showClients();
        return cluster_.await(lock_, limit, condition);
    }

    void sleep(Duration time) {
        await(time, [] { return false; });
    }

    void perform(const Action& action) {
        if (action.verb == Verb::Compact) return cluster_.server.compact({});
        if (action.verb == Verb::Wait) return sleep(std::min(action.duration, pacing_.longestWait));
        if (action.write.object) cluster_.server.commit(action.write, {});

        std::vector<Line*> lines;
        for (Line& line : cluster_.lines) {
            if (action.informer.empty() || line.informer == action.informer) lines.push_back(&line);
        }
        if (action.verb == Verb::Disconnect) letWatchesAge(lines);
        std::vector<Line*> returning;
        for (Line* line : lines) {
            if (actOnLine(action, *line) && line->started && !line->outage && !line->informer.empty())
                returning.push_back(line);
        }
        for (Line* line : returning) awaitClients(*line);
    }

    // True if the line's clients must now open a new watch.
    bool actOnLine(const Action& action, Line& line) {
        const std::vector<std::shared_ptr<Watch>> watches = line.openWatches();
        for (const std::shared_ptr<Watch>& watch : watches) actOnWatch(action, *watch);
        switch (action.verb) {
            case Verb::Start:
                cluster_.lines.back().started = true;
                return line.informer.empty() || !std::exchange(line.started, true);
            case Verb::Disconnect: line.outage = true; return false;
            case Verb::Reconnect: return std::exchange(line.outage, false);
            case Verb::Relist: return !watches.empty();
            case Verb::Pause:
            case Verb::Resume: line.paused = action.verb == Verb::Pause; return false;
            default: return false;
        }
    }

    void actOnWatch(const Action& action, Watch& watch) const {
        const Version version = cluster_.server.version();
        if (action.write.object) watch.offer(action.write);
        if (action.verb == Verb::Bookmark && watch.bookmarks)
            watch.waiting.push({.type = EventType::Bookmark, .version = version});
        if (action.verb == Verb::Drop && !watch.waiting.empty()) watch.waiting.pop();
        if (action.verb == Verb::Step) watch.release(action.times);
        if (action.verb == Verb::Relist) watch.error = Status::expired(watch.after, version);
        if (action.verb == Verb::Relist || action.verb == Verb::Disconnect) watch.ended = true;
    }

    void letWatchesAge(const std::vector<Line*>& lines) {
        const auto isYoung = [](const std::shared_ptr<Watch>& watch) {
            return !watch->liveSince || (!watch->hasCarried && Clock::now() < *watch->liveSince + longLivedWatch);
        };
        // Bounded, or a client that keeps opening watches would hold the script up for ever.
        await(2 * longLivedWatch, [&] {
            return std::none_of(lines.begin(), lines.end(), [&](Line* line) {
                const std::vector<std::shared_ptr<Watch>> watches = line->openWatches();
                return std::any_of(watches.begin(), watches.end(), isYoung);
            });
        });
    }

    void awaitClients(Line& line) {
        if (pacing_.timeout == Duration::zero() || pacing_.clients == 0) return;
        const auto watching = [&] {
            std::uint64_t count = 0;
            for (const std::shared_ptr<Watch>& watch : line.openWatches()) count += watch->liveSince ? 1 : 0;
            return count;
        };
        const std::string wanted =
            fmt::format("{} {} on {} (informer {})", pacing_.clients, pacing_.clients == 1 ? "watch" : "watches",
                        line.filter.kind.str(), line.informer.str());
        printNotice(fmt::format("  waiting up to {} for {}", notation(pacing_.timeout), wanted));
        if (await(pacing_.timeout, [&] { return watching() >= pacing_.clients; }) || cluster_.stopping()) return;
        printNotice(
            fmt::format("  timed out with {} of {}; going on, and the exit status will be 1", watching(), wanted));
        metEveryClient_ = false;
    }

    Cluster& cluster_;
    Lock lock_;
    const Pacing& pacing_;
    const std::function<void(bool)>& refuseConnections_;
    bool metEveryClient_ = true;
};

}  // namespace

bool direct(const Script& script, Cluster& cluster, const Pacing& pacing,
            const std::function<void(bool)>& refuseConnections) {
    return Director(cluster, pacing, refuseConnections).play(script);
}

}  // namespace informer_sim::serve
