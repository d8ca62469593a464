#include "visualize/diagram/moment.hpp"

#include <fmt/format.h>

#include "core/cache/notation.hpp"
#include "core/object/errors.hpp"
#include "visualize/text/standing.hpp"

namespace informer_sim::diagram {
namespace {

bool mentionsMutate(const RunInfo& info) { return info.sourceText.find("mutate") != std::string::npos; }

bool isEdited(const History& history, const InformerState& informer, Name key, Seq seq) {
    if (!mentionsMutate(history.info())) return false;
    const std::vector<Change> changes = history.changesOf(key, seq);
    const auto written = std::find_if(changes.rbegin(), changes.rend(), [&](const Change& change) {
        // A resync stores the same edited object again.
        return change.kind == Kind::Item && change.informer == informer.name &&
               (change.has(flag::Mutated) || !change.old || change.old.json() != change.object.json());
    });
    return written != changes.rend() && written->has(flag::Mutated);
}

}  // namespace

StepTail::StepTail(const History& history, std::uint64_t step, Seq last) {
    if (step == 0) return;
    const Seq first = history.startOfStep(step);
    const Change opening = history.at(first);
    unread = last - first < mostChangesRead ? 0 : last - first + 1 - mostChangesRead;
    history.read(first + unread, last, [&](const Change& change) { changes.push_back(change); });
    heading = opening.value.str();
    if (history.info().imported) {
        heading = fmt::format("{} at {}:{}", opening.name.str(), std::filesystem::path(heading).filename().string(),
                              opening.number);
    } else if (opening.name == "say" && changes.back().kind == Kind::Say) {
        heading = changes.back().value.str();
    }
}

Moment::Moment(const History& run, const State& here) : history(run), state(here), step(run, here.step, here.seq) {
    for (const Change& change : step.changes) {
        if (change.kind == Kind::Item) before_[change.informer].emplace(change.key, change.old);
    }
    if (!history.insideTransaction(state.seq) || history.at(state.seq + 1).kind != Kind::Index) return;
    bool writing = true;
    history.read(state.seq + 1, std::min(history.lastSeq(), state.seq + mostChangesRead), [&](const Change& change) {
        writing = writing && change.kind == Kind::Index;
        if (writing) ahead.push_back(change);
    });
}

Caption Moment::caption(const Focus& focus) const {
    const RunInfo& info = history.info();
    std::string position =
        state.step == 0 ? "Before the first step" : fmt::format("Step {} of {}", state.step, history.lastStep());
    if (state.seq != history.endOfStep(state.step)) position += fmt::format(", change {}", state.seq);
    if (!ahead.empty()) position += " (write lock held)";
    if (state.clock > Duration::zero()) position += ", at " + notation(state.clock);
    if (step.unread > 0)
        position += fmt::format(" (only its last {} are marked)", counted(step.changes.size(), "change"));
    if (!step.heading.empty()) position += " · " + step.heading;
    std::string client = info.client;
    for (const std::string& bug : info.bugs) client += " + " + bug;
    const std::string title =
        info.title.empty() ? std::filesystem::path(info.sourceName).filename().string() : info.title;
    return {focus.title.value_or(title), position, client};
}

std::vector<const InformerState*> Moment::informers(const Focus& focus) const {
    std::vector<const InformerState*> chosen;
    for (const InformerState& informer : state.informers) {
        if (focus.informer.empty() || informer.name == focus.informer) chosen.push_back(&informer);
    }
    return chosen;
}

std::string Moment::headingOf(const InformerState& informer) const {
    return state.informers.size() > 1 ? "Informer " + informer.name.str() : "";
}

Mark Moment::stepMark(const InformerState& informer, Name key) const {
    const auto written = before_.find(informer.name);
    const Object* old = written == before_.end() ? nullptr : lookUp(written->second, key);
    const Object now = informer.store.getByKey(key);
    if (old == nullptr) return Mark::Plain;
    if (!now) return Mark::Removed;
    if (!*old) return Mark::Added;
    return old->version() == now.version() ? Mark::Plain : Mark::Updated;
}

std::vector<Name> Moment::changedKeys(const InformerState& informer) const {
    std::vector<Name> keys;
    NameSet seen;
    for (auto change = step.changes.rbegin(); change != step.changes.rend(); ++change) {
        if (change->kind != Kind::Item || change->informer != informer.name) continue;
        const bool changed = change->has(flag::Mutated) || stepMark(informer, change->key) != Mark::Plain;
        if (changed && seen.insert(change->key).second) keys.push_back(change->key);
    }
    return keys;
}

std::pair<std::vector<Name>, std::size_t> Moment::staleKeys(const InformerState& informer, std::size_t most) const {
    const auto objects = state.server.find(informer.spec->filter.kind);
    if (objects == state.server.end() || !informer.started) return {};
    NameSet stale;
    std::size_t inBoth = 0;
    for (const auto& [key, object] : objects->second) {
        const Object* cached = lookUp(informer.store.items, key);
        inBoth += cached == nullptr ? 0 : 1;
        if (cached == nullptr ? informer.spec->filter.matches(object) : cached->version() != object.version())
            stale.insert(key);
    }
    if (inBoth < informer.store.items.size()) {
        for (const auto& [key, object] : informer.store.items) {
            if (!objects->second.contains(key)) stale.insert(key);
        }
    }
    return {firstKeys(stale, most), stale.size()};
}

KeyLine Moment::item(const InformerState& informer, Name key) const {
    const Standing standing(state, informer, key);
    const Mark mark = stepMark(informer, key);
    if (!standing.cached) {
        if (mark == Mark::Removed && standing.agrees()) return {key, mark, "removed"};
        return {key, informer.started && !standing.agrees() ? Mark::Stale : Mark::Faint, "not cached"};
    }
    const std::string version = fmt::format("@{}", standing.cached.version());
    if (isEdited(history, informer, key, state.seq)) return {key, Mark::Wrong, version + ", edited in place"};
    if (standing.agrees()) return {key, mark, version};
    if (standing.served)
        return {key, Mark::Stale, fmt::format("{}, server has @{}", version, standing.served.version())};
    return {key, Mark::Stale, version + (standing.filteredOut ? ", has left the filter" : ", gone from server")};
}

bool Moment::canMisfile() const { return !history.info().bugs.empty() || mentionsMutate(history.info()); }

void checkFocus(const History& history, const State& state, const Focus& focus) {
    if (!focus.informer.empty()) state.informer(focus.informer);
    std::vector<std::string> indexes;
    bool cached = false;
    for (const InformerState& informer : state.informers) {
        if (!focus.informer.empty() && informer.name != focus.informer) continue;
        for (const Name name : informer.store.getIndexers()) {
            if (!contains(indexes, name.str())) indexes.push_back(name.str());
        }
        cached = cached || informer.store.items.contains(focus.key);
    }
    if (!focus.index.empty() && !contains(indexes, focus.index.str())) {
        throw InputError(unknownWord("index", focus.index.str(), indexes));
    }
    if (focus.key.empty() || cached) return;
    const std::vector<Change> changes = history.changesOf(focus.key, history.lastSeq());
    if (std::none_of(changes.begin(), changes.end(), [](const Change& change) { return bool(change.object); })) {
        throw InputError(
            fmt::format("no object in this run has the key \"{}\"; a key is namespace/name", focus.key.str()));
    }
}

void forEachMoment(const History& history, std::span<const Seq> positions, const Focus& focus,
                   const std::function<void(const Moment&)>& visit) {
    State state = history.stateAt(positions.front());
    for (const Seq position : positions) {
        if (position > state.seq)
            history.read(state.seq + 1, position, [&](const Change& change) { state.apply(change); });
        if (position == positions.back()) checkFocus(history, state, focus);
        visit(Moment(history, state));
    }
}

}  // namespace informer_sim::diagram
