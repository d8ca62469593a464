#pragma once

#include "sim/engine/world.hpp"

namespace informer_sim {

// What a schedule may do besides the scenario's own steps.
struct Freedoms {
    std::uint64_t faults = 1;  // relists and resync ticks, and the next two
    bool drops = false;
    bool restarts = false;
    // A handler changes nothing upstream, and hears the same calls in the same order however late it
    // is. So unless this is set it takes each call at once, which hides no violation and saves states.
    bool slowHandlers = false;
};

// One choice: the next kept step, or a step that the schedule adds.
struct Move {
    static constexpr Verb nextKept = Verb::Repeat;

    Verb verb = nextKept;
    Stage stage = Stage::Watch;
    std::uint16_t staleBy = 0;

    bool isFault() const {
        return verb == Verb::Relist || verb == Verb::Wait || verb == Verb::Drop || verb == Verb::Restart;
    }
};

// Where a schedule has got to. Informers share only the server, which none of them writes to, so a
// schedule follows one of them and leaves the others unstarted.
struct Position {
    Audit audit;
    World world;
    std::size_t informer = 0;
    std::size_t stepsDone = 0;
    std::uint64_t faultsUsed = 0;

    const Participant& who() const { return world.participants[informer]; }
    bool broken() const { return !audit.findings().violations().empty(); }
};

// The schedules of one script: where they begin, what can happen next, and what that leads to. Moves
// go through the engine that `run` uses. Any number of threads may share a model.
class Model {
public:
    static constexpr std::size_t maxKeptSteps = 10'000;

    enum class Pace : std::uint8_t {
        Held,  // a stage moves only when it is chosen: every interleaving, one move at a time
        Free,  // stages run until they are paused, as in a scenario: the same states, in fewer steps
    };

    // Of `steps` it keeps the writes that change something, the waits and the late handlers. The
    // scenario must outlive the model, and the model its positions. Throws InputError past the limit.
    Model(const Scenario& scenario, RunInfo info, std::span<const Step> steps, Freedoms freedoms,
          Pace pace = Pace::Held);

    const Scenario& scenario() const { return scenario_; }
    const RunInfo& info() const { return info_; }
    const Freedoms& freedoms() const { return freedoms_; }
    const std::vector<Step>& kept() const { return kept_; }
    // The line and reason of the first step that is refused without `fails: true`. It is likely a typing mistake.
    const std::optional<std::pair<std::size_t, std::string>>& surprise() const { return surprise_; }

    Position begin(std::size_t informer) const;
    // Replaces the content of `moves`. Faults come last.
    void listMoves(const Position& position, std::vector<Move>& moves) const;
    void apply(Position& position, Move move) const;
    // The steps that make `run` follow these moves.
    std::vector<Step> script(std::size_t informer, std::span<const Move> moves) const;

private:
    void keep(const Step& step, Position& rehearsal);
    std::vector<Move> openingMoves() const;
    Step addedStep(const Position& position, Move move) const;

    const Scenario& scenario_;
    RunInfo info_;
    std::vector<JsonPath> paths_;
    Freedoms freedoms_;
    Pace pace_;
    std::vector<Step> kept_;
    std::optional<std::pair<std::size_t, std::string>> surprise_;
    // One for each kept step. Writes keep their order, so every schedule can share the same objects.
    std::vector<std::optional<Write>> writes_;
};

inline bool isWrite(const Step& step) {
    return step.verb == Verb::Create || step.verb == Verb::Update || step.verb == Verb::Delete;
}

}  // namespace informer_sim
