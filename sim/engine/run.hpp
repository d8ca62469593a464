#pragma once

#include <optional>

#include "sim/engine/world.hpp"
#include "sim/scenario/expectations.hpp"

namespace informer_sim {

// A step that did not go as the scenario says.
struct Failure {
    std::uint64_t step = 0;
    std::size_t line = 0;
    std::string message;
    std::string difference{};  // for an expectation; see difference.hpp
    Node expected{};           // as typed, with its extent in the file
    Node observed{};           // what would have passed
};

struct Outcome {
    static constexpr std::size_t keptFailures = 1000;

    std::vector<Failure> failures;
    std::uint64_t expectations = 0;  // fields of `expect`, `returns` and `fails` that were tested
    Findings findings;
    std::vector<std::string> unexpected{};  // invariants that broke and are not in `violates`
    std::vector<std::string> unbroken{};    // those in `violates` that held

    bool passed() const { return failures.empty() && unexpected.empty() && unbroken.empty(); }
};

// One run of a scenario. A failed expectation is recorded and does not stop it.
class Run {
public:
    // The scenario and the observers must outlive the run. `profile` stands in for the client's own.
    Run(const Scenario& scenario, RunInfo info, const std::vector<Observer*>& observers = {},
        const std::optional<Profile>& profile = std::nullopt);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    // Performs the next step of the script. Throws InputError, with file and line, for one that cannot be run.
    void perform(const Step& step);
    // Performs every step of the scenario, then finishes.
    Outcome all();
    Outcome finish();

    const World& world() const { return world_; }
    const Audit& audit() const { return audit_; }

private:
    void attempt(const Step& step, const Trace& trace);
    void dispatch(const Step& step, const Trace& trace);
    void query(const Step& step, const Trace& trace);
    void expect(const Step& step, const Trace& trace);
    void compare(const Node& expected, Node observed, const Trace& trace);
    void fail(Failure failure);

    const Scenario& scenario_;
    RunInfo info_;
    std::vector<JsonPath> paths_;
    CallLog calls_;
    Audit audit_;
    World world_;
    std::vector<Failure> failures_;
    std::uint64_t expectations_ = 0;
};

// Runs a scenario under a client (its own if empty) and keeps the changes in memory.
std::unique_ptr<MemoryHistory> recordInMemory(const Scenario& scenario, std::string_view client = {});

}  // namespace informer_sim
