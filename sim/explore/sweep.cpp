#include "sim/explore/sweep.hpp"

#include <array>
#include <random>

#include "sim/scenario/steps.hpp"

namespace informer_sim {
namespace {

// The standard fixes the engine's numbers but not those of its distributions, so none is used.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}
    std::size_t below(std::size_t bound) { return engine_() % bound; }
    template <typename Element>
    const Element& oneOf(const std::vector<Element>& choices) {
        return choices[below(choices.size())];
    }

private:
    std::mt19937_64 engine_;
};

Node mapOfOne(std::string field, Node value) {
    Node map = Node::map();
    map.add(std::move(field), std::move(value));
    return map;
}

// Makes up scripts from what a scenario's writes are made of.
class ScriptMaker {
public:
    explicit ScriptMaker(const Model& model) : scenario_(model.scenario()) {
        for (const Step& step : model.kept()) {
            if (step.verb == Verb::Create) creations_.push_back(step);
            if (!isWrite(step)) others_.push_back(step);
            if (const Node* with = step.source.find("with")) bodies_[step.kind].push_back(*with);
        }
        // Some faults show only between two objects, so each informer gets that many.
        for (const InformerDefinition& informer : scenario_.informers) {
            const Filter& filter = informer.spec.filter;
            std::vector<Name> keys;
            for (const Step& step : creations_) {
                if (step.kind == filter.kind && !contains(keys, step.key)) keys.push_back(step.key);
            }
            if (keys.size() > 1) continue;
            const Name first =
                keys.empty() ? makeKey(filter.space.empty() ? "default" : filter.space.str(), "a") : keys[0];
            const Node body = bodies_.contains(filter.kind) ? bodies_[filter.kind].front() : Node();
            if (keys.empty()) creations_.push_back(write("create", filter.kind, first, body));
            creations_.push_back(write("create", filter.kind, first.str() + "-2", body));
        }
    }

    std::vector<Step> make(Dice& dice) const {
        constexpr std::size_t mostWrites = 16;
        constexpr std::size_t mostObjects = 4;
        std::vector<const Step*> objects(1 + dice.below(mostObjects));
        for (const Step*& creation : objects) creation = &dice.oneOf(creations_);

        std::vector<Step> steps;
        std::set<std::pair<Name, Name>> present;
        for (std::size_t left = 2 + dice.below(mostWrites - 1); left > 0; --left) {
            if (!others_.empty() && dice.below(4) == 0) steps.push_back(dice.oneOf(others_));
            const Step& creation = *dice.oneOf(objects);
            if (present.emplace(creation.kind, creation.key).second) {
                steps.push_back(creation);
            } else if (dice.below(2) == 0) {
                steps.push_back(write("update", creation.kind, creation.key, patch(creation.kind, left, dice)));
            } else {
                steps.push_back(write("delete", creation.kind, creation.key, {}));
                present.erase({creation.kind, creation.key});
            }
        }
        return steps;
    }

private:
    Node patch(Name kind, std::size_t serial, Dice& dice) const {
        if (bodies_.contains(kind) && dice.below(4) != 0) return dice.oneOf(bodies_.at(kind));
        return mapOfOne("metadata", mapOfOne("annotations", mapOfOne("edit", Node::string(std::to_string(serial)))));
    }

    Step write(const char* verb, Name kind, Name key, const Node& with) const {
        Node step = mapOfOne(verb, Node::string(key.str()));
        if (!with.isNull()) step.add("with", with);
        if (kind != scenario_.informers.front().spec.filter.kind) step.add("kind", Node::string(kind.str()));
        return parseStep(std::move(step), scenario_);
    }

    const Scenario& scenario_;
    std::vector<Step> creations_;
    std::vector<Step> others_;  // waits and late handlers
    std::map<Name, std::vector<Node>> bodies_;
};

// Each run has its own fast and slow parts. Even odds would seldom let a backlog build up.
class Temperament {
public:
    explicit Temperament(Dice& dice) {
        for (std::size_t& weight : weights_) weight = std::size_t{2} << (2 * dice.below(3));
        weights_.back() = std::size_t{1} << dice.below(3);
    }

    Move choose(const std::vector<Move>& moves, Dice& dice) const {
        std::size_t total = 0;
        for (const Move move : moves) total += weightOf(move);
        std::size_t point = dice.below(total);
        auto move = moves.begin();
        for (; point >= weightOf(*move); ++move) point -= weightOf(*move);
        return *move;
    }

private:
    std::size_t weightOf(Move move) const {
        if (move.verb == Verb::Step) return weights_.at(code(move.stage));
        return move.isFault() ? weights_.back() : weights_.at(code(Stage::Handlers) + 1);
    }

    std::array<std::size_t, 5> weights_{};  // the three stages, the script, a fault
};

Exploration walk(const Model& model, Dice& dice, Budget& budget) {
    const Temperament temperament(dice);
    Position position = model.begin(dice.below(model.scenario().informers.size()));
    // Faults wait for a random point of the script, or a long one would spend them all at its start.
    std::size_t calmUntil = dice.below(model.kept().size() + 1);
    std::vector<Move> taken;
    std::vector<Move> moves;
    while (!position.broken() && budget.check() == Ending::Running) {
        model.listMoves(position, moves);
        if (position.stepsDone < calmUntil) std::erase_if(moves, [](Move move) { return move.isFault(); });
        if (moves.empty()) return {.ending = Ending::RunsDone, .depth = taken.size()};
        taken.push_back(temperament.choose(moves, dice));
        model.apply(position, taken.back());
        if (taken.back().isFault() && dice.below(2) == 0) calmUntil = dice.below(model.kept().size() + 1);
    }
    if (!position.broken()) return {.ending = budget.reached()};
    return {.ending = Ending::Violation, .depth = taken.size(), .script = model.script(position.informer, taken)};
}

}  // namespace

Exploration sweep(const Model& model, const Sweep& plan, const Limits& limits) {
    const ScriptMaker maker(model);
    Budget budget(limits);
    const auto tryRun = [&](std::uint64_t number) {
        Dice dice(mixHash(plan.seed, number));
        if (dice.below(2) == 0) return walk(model, dice, budget);
        return walk(Model(model.scenario(), model.info(), maker.make(dice), model.freedoms()), dice, budget);
    };

    constexpr std::uint64_t batchSize = 512;
    const std::uint64_t share = plan.shard.share(plan.runs);
    Exploration total{.ending = Ending::RunsDone};
    while (total.runs < share) {
        std::vector<Exploration> batch(std::min(batchSize, share - total.runs));
        std::atomic<std::size_t> lastNeeded = batch.size();
        inParallel(batch.size(), limits.jobs, [&](std::size_t task, std::size_t /*worker*/) {
            if (task > lastNeeded) return;
            batch[task] = tryRun(plan.shard.place(total.runs + task));
            if (batch[task].ending != Ending::RunsDone) lastNeeded = task;
        });
        for (Exploration& run : batch) {
            const bool ran = run.ending == Ending::RunsDone || run.ending == Ending::Violation;
            run.runs = total.runs + (ran ? 1 : 0);
            run.moves = total.moves + run.depth;
            run.depth = std::max(run.depth, total.depth);
            total = std::move(run);
            if (total.ending != Ending::RunsDone) return total;
        }
        if (limits.progress) limits.progress(total);
    }
    return total;
}

}  // namespace informer_sim
