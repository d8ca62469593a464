#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/history/run_info.hpp"
#include "core/history/state.hpp"

namespace informer_sim {

// Follows a run, live or from a journal.
class Observer {
public:
    virtual ~Observer() = default;
    // The state already includes the change.
    virtual void changed(const Change& change, const State& state) = 0;
    // A transaction has ended: a list, one move of a stage, or a step's own action.
    virtual void committed(const State& /*state*/) {}
};

// A recorded run. Every view reads one of these, and never the live cache.
class History {
public:
    using Visitor = std::function<void(const Change&)>;

    virtual ~History() = default;

    virtual const RunInfo& info() const = 0;
    // False while the run goes on, or if it was cut short.
    virtual bool complete() const = 0;
    virtual Seq lastSeq() const = 0;
    virtual std::uint64_t lastStep() const = 0;

    // Visits the changes from `first` to `last`, both included. An object's text is read when it is used.
    virtual void read(Seq first, Seq last, const Visitor& visit) const = 0;
    // Visits every change. Faster than `read` for a visitor that uses every object's text.
    virtual void readAll(const Visitor& visit) const { read(1, lastSeq(), visit); }
    // The changes up to `last` whose key is this one, oldest first.
    virtual std::vector<Change> changesOf(Name key, Seq last) const;
    virtual State stateAt(Seq seq) const;

    // The last change of a step, which must be at most lastStep(). Step 0 is the set-up.
    virtual Seq endOfStep(std::uint64_t step) const = 0;
    virtual std::optional<std::uint64_t> stepLabelled(Name label) const = 0;

    Change at(Seq seq) const;
    std::uint64_t stepAt(Seq seq) const { return seq == 0 ? 0 : at(seq).step; }
    Seq startOfStep(std::uint64_t step) const { return step == 0 ? 1 : endOfStep(step - 1) + 1; }
    // Whether the next change belongs to the same transaction: in a pop, the write lock is held.
    bool insideTransaction(Seq seq) const;
};

// A run kept in memory, for a scenario that is looked at without being saved.
class MemoryHistory : public History, public Observer {
public:
    explicit MemoryHistory(RunInfo info) : info_(std::move(info)) {}

    void changed(const Change& change, const State& /*state*/) override { changes_.push_back(change); }

    const RunInfo& info() const override { return info_; }
    bool complete() const override { return true; }
    Seq lastSeq() const override { return changes_.size(); }
    std::uint64_t lastStep() const override { return changes_.empty() ? 0 : changes_.back().step; }
    void read(Seq first, Seq last, const Visitor& visit) const override;
    Seq endOfStep(std::uint64_t step) const override;
    std::optional<std::uint64_t> stepLabelled(Name label) const override;

private:
    RunInfo info_;
    std::vector<Change> changes_;
};

}  // namespace informer_sim
