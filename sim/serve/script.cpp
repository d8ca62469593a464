#include "sim/serve/script.hpp"

#include <fmt/format.h>

#include "sim/engine/verbs.hpp"
#include "sim/scenario/duration.hpp"
#include "sim/scenario/steps.hpp"

namespace informer_sim::serve {
namespace {

// The watch stage is the wire, so the server can hold it back. The other two are inside the client.
bool isClientSide(const Step& step) {
    constexpr std::array staged{Verb::Pause, Verb::Resume, Verb::Step};
    constexpr std::array inside{Verb::Restart, Verb::AddIndex, Verb::AddHandler,
                                Verb::Mutate,  Verb::Query,    Verb::Expect};
    return contains(inside, step.verb) || (contains(staged, step.verb) && step.stage != Stage::Watch);
}

class Rehearsal {
public:
    Rehearsal(const Scenario& scenario, std::string client) : scenario_(scenario), client_(std::move(client)) {}

    Script all() && {
        for (const InformerDefinition& informer : scenario_.informers) script_.catalog.learn(informer.spec.filter.kind);
        for (const Step& step : scenario_.steps) {
            script_.cues.push_back({step.verb == Verb::Say ? step.say : step.summary()});
            skipped_ = false;
            add(step);
            std::string& text = script_.cues.back().text;
            if (!step.appliesTo(client_)) text += " (skipped: it is for other clients)";
            if (skipped_)
                text += step.verb == Verb::Repeat ? " (its client-side steps are skipped)" : " (skipped: client-side)";
        }
        return std::move(script_);
    }

private:
    void add(const Step& step) {
        if (!step.appliesTo(client_) || step.verb == Verb::Say) return;
        if (isClientSide(step)) {
            skipped_ = true;
        } else if (step.verb == Verb::Repeat) {
            forEachRepeated(step, scenario_, [&](const Step& inner) { add(inner); });
        } else if (step.verb == Verb::Create || step.verb == Verb::Update || step.verb == Verb::Delete) {
            addWrite(step);
        } else {
            if (step.duration > longestDuration - now_) step.source.fail("the clock would pass the limit of 100 years");
            now_ += step.duration;
            const Name informer = scenario_.informers.size() == 1 ? Name() : step.informer;
            script_.cues.back().actions.push_back(
                {.verb = step.verb, .informer = informer, .times = step.count, .duration = step.duration});
        }
    }

    void addWrite(const Step& step) {
        const auto located = [&](std::string_view cause) {
            return Refusal(fmt::format("{}:{}: {}", scenario_.name, step.source.line, cause));
        };
        std::optional<Write> write;
        try {
            write = plan(server_, requestOf(step), now_, {});
        } catch (const Refusal& refusal) {
            if (step.fails) return;
            throw located(refusal.what());
        } catch (const InputError& error) {
            step.source.fail(error.what());
        }
        if (step.fails) throw located("this step should have been refused, but was not");
        if (!write) return;
        if (step.verb == Verb::Create) script_.catalog.learn(write->kind, write->object);
        script_.cues.back().actions.push_back({.verb = step.verb, .write = server_.commit(*write, {})});
    }

    const Scenario& scenario_;
    std::string client_;
    Script script_;
    Server server_;
    Duration now_{};
    bool skipped_ = false;
};

}  // namespace

Script serverSide(const Scenario& scenario, std::string_view client) {
    try {
        return Rehearsal(scenario, scenario.runInfo(client).client).all();
    } catch (const LineError& error) {
        throw error.inFile(scenario.name);
    }
}

}  // namespace informer_sim::serve
