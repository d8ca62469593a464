#include "sim/explore/model.hpp"

#include <fmt/format.h>

#include "sim/engine/verbs.hpp"
#include "sim/scenario/steps.hpp"

namespace informer_sim {
namespace {

bool stageHasWork(const Participant& who, Stage stage) {
    if (stage == Stage::Watch) return !who.link.waiting.empty();
    if (stage == Stage::Queue) return who.informer.canPop();
    const std::vector<Listener>& listeners = who.informer.listeners();
    return std::any_of(listeners.begin(), listeners.end(), [](const Listener& each) { return !each.buffer.empty(); });
}

}  // namespace

Model::Model(const Scenario& scenario, RunInfo info, std::span<const Step> steps, Freedoms freedoms, Pace pace)
    : scenario_(scenario), info_(std::move(info)), paths_(info_.parsedPaths()), freedoms_(freedoms), pace_(pace) {
    Position rehearsal = begin(0);
    try {
        for (const Step& step : steps) keep(step, rehearsal);
    } catch (const LineError& error) {
        throw error.inFile(scenario.name);
    }
}

// No informer is running, so the rehearsal shows only what the server and `addHandler` refuse.
void Model::keep(const Step& step, Position& rehearsal) {
    if (!step.appliesTo(info_.client)) return;
    if (step.verb == Verb::Repeat)
        return forEachRepeated(step, scenario_, [&](const Step& inner) { keep(inner, rehearsal); });
    if (!isWrite(step) && step.verb != Verb::Wait && step.verb != Verb::AddHandler) return;

    const Version before = rehearsal.world.server.version();
    try {
        act(step, {rehearsal.world, rehearsal.audit, {}, paths_});
    } catch (const Refusal& refusal) {
        if (!step.fails && !surprise_) surprise_ = {step.source.line, refusal.what()};
        return;
    } catch (const InputError& error) {
        step.source.fail(error.what());
    }
    const std::span<const Write> written = rehearsal.world.server.writesAfter(before);
    if (isWrite(step) && written.empty()) return;
    if (kept_.size() == maxKeptSteps)
        step.source.fail(fmt::format("explore keeps at most {} writes, waits and late handlers", maxKeptSteps));
    kept_.push_back(step);
    kept_.back().fails = false;
    writes_.push_back(written.empty() ? std::nullopt : std::optional(written.front()));
}

std::vector<Move> Model::openingMoves() const {
    if (pace_ == Pace::Free) return {};
    std::vector<Move> moves{{Verb::Pause, Stage::Watch}, {Verb::Pause, Stage::Queue}};
    if (freedoms_.slowHandlers) moves.push_back({Verb::Pause, Stage::Handlers});
    return moves;
}

Position Model::begin(std::size_t informer) const {
    Audit audit(info_);
    World world(scenario_, audit.state().profile, paths_, audit);
    Position position{std::move(audit), std::move(world), informer};
    for (const Move move : openingMoves()) apply(position, move);
    return position;
}

void Model::listMoves(const Position& position, std::vector<Move>& moves) const {
    const Participant& who = position.who();
    moves.clear();
    if (position.stepsDone < kept_.size()) moves.push_back({Move::nextKept});
    if (!who.informer.started()) moves.push_back({Verb::Start});
    for (const Stage stage : {Stage::Watch, Stage::Queue, Stage::Handlers}) {
        // A watch opens empty, so pausing it can wait until then. A list fills the queue at once.
        const bool worthPausing = stage == Stage::Queue || (stage == Stage::Watch && who.informer.started());
        if (pace_ == Pace::Free && worthPausing)
            moves.push_back({who.pauses.holds(stage) ? Verb::Resume : Verb::Pause, stage});
        if (stageHasWork(who, stage)) moves.push_back({Verb::Step, stage});
    }

    if (position.faultsUsed == freedoms_.faults || !who.informer.started()) return;
    moves.push_back({Verb::Relist});
    if (who.informer.nextTick()) moves.push_back({Verb::Wait});
    if (freedoms_.drops && stageHasWork(who, Stage::Watch)) moves.push_back({Verb::Drop});
    const Version writes = position.world.server.version() - Server::firstVersion;
    for (Version lag = 0; freedoms_.restarts && lag <= writes; ++lag)
        moves.push_back({.verb = Verb::Restart, .staleBy = static_cast<std::uint16_t>(lag)});
}

Step Model::addedStep(const Position& position, Move move) const {
    Step step{.verb = move.verb, .stage = move.stage};
    if (move.verb == Verb::Wait) {
        step.duration = position.who().informer.nextTick().value() - position.world.now;
    } else if (scenario_.informers.size() > 1) {
        step.informer = position.who().name;
    }
    if (move.verb == Verb::Restart) step.count = move.staleBy;
    return step;
}

void Model::apply(Position& position, Move move) const {
    const Target target{position.world, position.audit, position.audit.trace(), paths_};
    if (move.verb != Move::nextKept) {
        act(addedStep(position, move), target);
        position.faultsUsed += move.isFault() ? 1 : 0;
    } else if (const std::optional<Write>& write = writes_[position.stepsDone++]) {
        position.world.commit({write->kind, write->type, write->object.borrowed(), write->previous.borrowed()},
                              target.trace);
    } else {
        const Step& step = kept_[position.stepsDone - 1];
        try {
            act(step, target);
        } catch (const InputError& error) {
            throw LineError(step.source.line, error.what()).inFile(scenario_.name);
        }
    }
    position.world.settle(position.audit);
}

std::vector<Step> Model::script(std::size_t informer, std::span<const Move> moves) const {
    Position position = begin(informer);
    std::vector<Step> steps;
    for (const Move move : openingMoves()) steps.push_back(addedStep(position, move));
    for (const Move move : moves) {
        steps.push_back(move.verb == Move::nextKept ? kept_[position.stepsDone] : addedStep(position, move));
        apply(position, move);
    }
    return steps;
}

}  // namespace informer_sim
