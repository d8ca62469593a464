#include "sim/engine/run.hpp"

#include <fmt/format.h>

#include "sim/engine/verbs.hpp"
#include "sim/scenario/difference.hpp"
#include "sim/scenario/steps.hpp"

namespace informer_sim {
namespace {

Audit observedAudit(const RunInfo& info, const Profile& profile, const std::vector<Observer*>& observers,
                    CallLog& calls) {
    Audit audit(info, profile);
    audit.addObserver(calls);
    for (Observer* observer : observers) audit.addObserver(*observer);
    return audit;
}

}  // namespace

Run::Run(const Scenario& scenario, RunInfo info, const std::vector<Observer*>& observers,
         const std::optional<Profile>& profile)
    : scenario_(scenario),
      info_(std::move(info)),
      paths_(info_.parsedPaths()),
      audit_(observedAudit(info_, profile.value_or(info_.profile()), observers, calls_)),
      world_(scenario, audit_.state().profile, paths_, audit_) {}

void Run::perform(const Step& step) {
    audit_.beginStep();
    const Trace trace = audit_.trace().emit({.kind = Kind::Step,
                                             .name = nameOf(step.verb),
                                             .value = step.summary(),
                                             .key = step.label,
                                             .number = step.source.line});
    if (!step.appliesTo(info_.client)) trace.emit({.kind = Kind::Idle, .value = forOtherClients});
    try {
        attempt(step, trace);
    } catch (const LineError& error) {
        throw error.inFile(scenario_.name);
    }
    audit_.commit();
}

void Run::attempt(const Step& step, const Trace& trace) {
    if (!step.appliesTo(info_.client)) return;
    if (!step.say.empty()) trace.emit({.kind = Kind::Say, .value = step.say});
    expectations_ += step.fails ? 1 : 0;
    try {
        dispatch(step, trace);
        if (step.fails) {
            const std::string message = "this step should have been refused, but was not";
            trace.emit({.kind = Kind::Expect,
                        .flags = flag::Failed,
                        .name = "fails",
                        .value = message,
                        .number = step.source.line});
            fail({.line = step.source.line, .message = message});
        }
    } catch (const Refusal& refusal) {
        trace.emit({.kind = Kind::Refused, .flags = flagIf(!step.fails, flag::Failed), .value = refusal.what()});
        if (!step.fails) fail({.line = step.source.line, .message = fmt::format("refused: {}", refusal.what())});
    } catch (const LineError&) {
        throw;
    } catch (const InputError& error) {
        step.source.fail(error.what());
    }
    world_.settle(audit_);
}

void Run::dispatch(const Step& step, const Trace& trace) {
    if (step.verb == Verb::Repeat) {
        forEachRepeated(step, scenario_, [&](const Step& inner) { attempt(inner, trace); });
    } else if (step.verb == Verb::Query) {
        query(step, trace.about(step.informer));
    } else if (step.verb == Verb::Expect) {
        expect(step, trace.about(step.informer));
    } else {
        act(step, {world_, audit_, trace, paths_});
    }
}

// The answer is not recorded: a view asks the same question of the folded state.
void Run::query(const Step& step, const Trace& trace) {
    const Answer answer =
        ask(findNamed(world_.participants, step.informer)->informer.store(), audit_.state().profile, step.query);
    const Node args = Node::strings(step.query.args);
    trace.emit({.kind = Kind::Query, .name = step.query.call, .value = args.toJson(), .key = step.query.via});
    if (const Node* returns = step.source.find("returns")) compare(*returns, observeReturns(*returns, answer), trace);
}

void Run::expect(const Step& step, const Trace& trace) {
    const State& state = audit_.state();
    const Scene scene{state, step.informer.empty() ? state.informers.front() : state.informer(step.informer), step.kind,
                      calls_};
    for (const Node& field : step.source.find("expect")->items) compare(field, observe(field, scene), trace);
}

void Run::compare(const Node& expected, Node observed, const Trace& trace) {
    ++expectations_;
    Change change{.kind = Kind::Expect, .name = expected.key, .number = expected.line};
    if (!sameValue(expected, observed)) {
        std::string lines = difference(expected, observed);
        change.flags = flag::Failed;
        change.value = lines;
        fail({0, expected.line, fmt::format("\"{}\" is not as expected", expected.key), std::move(lines), expected,
              std::move(observed)});
    }
    trace.emit(change);
}

void Run::fail(Failure failure) {
    failure.step = audit_.state().step;
    if (failures_.size() < Outcome::keptFailures) failures_.push_back(std::move(failure));
}

Outcome Run::all() {
    for (const Step& step : scenario_.steps) perform(step);
    return finish();
}

Outcome Run::finish() {
    audit_.finish();
    Outcome outcome{std::move(failures_), expectations_, audit_.findings()};
    const std::vector<std::string> broken = outcome.findings.brokenNames();
    for (const std::string& name : broken) {
        if (!contains(info_.violates, name)) outcome.unexpected.push_back(name);
    }
    for (const std::string& name : info_.violates) {
        if (!contains(broken, name)) outcome.unbroken.push_back(name);
    }
    return outcome;
}

std::unique_ptr<MemoryHistory> recordInMemory(const Scenario& scenario, std::string_view client) {
    auto history = std::make_unique<MemoryHistory>(scenario.runInfo(client));
    Run(scenario, history->info(), {history.get()}).all();
    return history;
}

}  // namespace informer_sim
