#include "visualize/text/position.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "visualize/text/style.hpp"

namespace informer_sim {
namespace {

// A restart empties the store without a lock, since no reader is left.
bool writeLockIsHeld(const History& history, const State& state) {
    if (!history.insideTransaction(state.seq)) return false;
    const Change last = history.at(state.seq);
    const bool restarting = last.kind == Kind::Item && last.has(flag::Cleared);
    return !restarting && isMidWrite(last, history.at(state.seq + 1), state.profile);
}

}  // namespace

bool isMidWrite(const Change& last, const Change& next, const Profile& profile) {
    const bool writing = last.kind == Kind::Item || last.kind == Kind::Index || last.kind == Kind::IndexDefined;
    return writing && next.transaction == last.transaction &&
           (next.kind == Kind::Index || (next.kind == Kind::Item && !profile.queuesByKey));
}

std::string positionText(const History& history, const State& state) {
    const bool atEnd = history.lastSeq() == 0 || state.seq == history.endOfStep(state.step);
    std::string text =
        fmt::format("Change {} of {}, {} ", state.seq, history.lastSeq(), atEnd ? "at the end of" : "inside");
    text += state.step == 0 ? "the set-up" : fmt::format("step {} of {}", state.step, history.lastStep());
    text += ", under " + history.info().client;
    if (state.clock != Duration::zero()) text += "; the clock reads " + notation(state.clock);
    text = painted(text, Tone::Faint) + "\n";
    if (!writeLockIsHeld(history, state)) return text;
    return text + painted("The write lock is held: no real reader could see this half-done write.", Tone::Warning) +
           "\n";
}

}  // namespace informer_sim
