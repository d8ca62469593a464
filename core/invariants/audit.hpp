#pragma once

#include "core/history/history.hpp"
#include "core/invariants/checks.hpp"

namespace informer_sim {

// Where Changes go. It numbers them, folds them into a State, checks the invariants and tells the
// observers. A live run and a journal that is read back go through the same code. It can be copied.
class Audit : public Sink {
public:
    struct Checks {
        IndexChecks indexes;
        StoreChecks store;
        ServerChecks server;
        HandlerChecks handlers;
    };

    explicit Audit(const RunInfo& info) : Audit(info, info.profile()) {}
    Audit(const RunInfo& info, const Profile& profile) : state_(profile), findings_(info.checks, !info.imported) {}

    // The observer must outlive the run.
    void addObserver(Observer& observer) { observers_.push_back(&observer); }

    // For a live run. `beginStep` commits, and gives the next step's number to the changes that follow.
    Seq record(Change& change) override;
    void beginStep();
    void commit();
    Trace trace() { return {.sink = this}; }

    // For a recorded one. `replay` commits when the transaction's number changes.
    void replay(const Change& change);
    void replayAll(const History& history);

    // Commits, then tests every index entry once more, touched or not.
    void finish();

    const State& state() const { return state_; }
    const Findings& findings() const { return findings_; }
    // What the invariants remember, for each informer of the state.
    const std::vector<Checks>& memory() const { return checks_; }

private:
    void fold(const Change& change);
    CheckContext context(std::size_t informer) { return {state_, state_.informers[informer], findings_}; }

    State state_;
    Findings findings_;
    std::vector<Checks> checks_;
    std::vector<Observer*> observers_;
    std::uint64_t step_ = 0;
    bool open_ = false;  // a transaction has changes and no commit yet
};

}  // namespace informer_sim
