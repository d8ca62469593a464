// A state is kept as the move that led to it and rebuilt by replay, so it costs bytes, not kilobytes.
// Threads expand a batch of states while the table of known ones stands still. One thread then admits
// what they found, in the order of the batch: that is why their number changes nothing.

#include "sim/explore/search.hpp"

#include <deque>

#include "sim/explore/fingerprint.hpp"
#include "sim/suite/parallel.hpp"

namespace informer_sim {
namespace {

// The first few are the roots, one for each informer.
struct SearchNode {
    std::size_t parent = 0;
    Move move{};
};
using SearchTree = std::deque<SearchNode>;

struct Successor {
    SearchNode node;
    Fingerprint fingerprint;
    std::uint64_t faultsUsed = 0;
};

// What one thread found below a few neighbouring nodes.
struct Harvest {
    std::vector<Successor> successors;
    std::optional<SearchNode> violation;
    std::uint64_t moves = 0;
};

// The fewest faults that each state has been reached with. With more, it has no new future.
class KnownStates {
public:
    std::size_t size() const { return faults_.size(); }
    // What the table would allocate to take so many more.
    std::size_t growthFor(std::size_t more) const {
        const bool full = 2 * (size() + more) > faults_.bucket_count();
        return full ? 2 * faults_.bucket_count() * (sizeof(Table::value_type) + sizeof(std::size_t)) : 0;
    }
    bool covers(const Successor& state) const {
        const auto known = faults_.find(state.fingerprint);
        return known != faults_.end() && known->second <= state.faultsUsed;
    }
    bool admit(const Successor& state) {
        if (covers(state)) return false;
        faults_[state.fingerprint] = state.faultsUsed;
        return true;
    }

private:
    struct LowWord {
        std::size_t operator()(const Fingerprint& fingerprint) const { return fingerprint.low; }
    };
    using Table = tsl::robin_map<Fingerprint, std::uint64_t, LowWord>;
    Table faults_;
};

// One thread's positions along the path to the node that it last expanded. Neighbours in a level share
// most of their path, and assigning over a position reuses its memory.
class Replayer {
public:
    Replayer(const Model& model, const SearchTree& tree) : model_(model), tree_(tree) {}

    void expand(std::size_t node, std::size_t depth, const KnownStates& known, Harvest& harvest) {
        goTo(node, depth);
        model_.listMoves(path_[depth].position, moves_);
        for (const Move move : moves_) {
            const Position& next = follow(depth, move, none);
            ++harvest.moves;
            if (next.broken()) {
                harvest.violation = {node, move};
                return;
            }
            const Successor successor{{node, move}, fingerprintOf(next), next.faultsUsed};
            if (!known.covers(successor)) harvest.successors.push_back(successor);
        }
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    struct Stop {
        std::size_t node;
        Position position;
    };

    void goTo(std::size_t node, std::size_t depth) {
        missing_.clear();
        for (; depth > 0 && (depth >= path_.size() || path_[depth].node != node); --depth, node = tree_[node].parent)
            missing_.push_back(node);
        if (path_.empty()) path_.push_back({node, model_.begin(node)});
        if (path_[depth].node != node) path_[depth] = {node, model_.begin(node)};
        for (auto next = missing_.rbegin(); next != missing_.rend(); ++next) follow(depth++, tree_[*next].move, *next);
    }

    const Position& follow(std::size_t depth, Move move, std::size_t node) {
        if (depth + 1 == path_.size()) path_.push_back(path_[depth]);
        Stop& next = path_[depth + 1] = path_[depth];
        next.node = node;
        model_.apply(next.position, move);
        return next.position;
    }

    const Model& model_;
    const SearchTree& tree_;
    std::deque<Stop> path_;
    std::vector<std::size_t> missing_;
    std::vector<Move> moves_;
};

class BreadthFirst {
public:
    BreadthFirst(const Model& model, const Limits& limits)
        : model_(model), limits_(limits), budget_(limits), replayers_(limits.jobs, Replayer(model, tree_)) {
        for (std::size_t informer = 0; informer < model.scenario().informers.size(); ++informer) {
            known_.admit({{}, fingerprintOf(model.begin(informer))});
            tree_.emplace_back();
        }
    }

    Exploration run() {
        for (std::size_t next = 0, levelEnd = tree_.size(); result_.ending == Ending::Running;) {
            const std::size_t end = std::min(next + batchSize, levelEnd);
            result_.ending = expandBatch(std::exchange(next, end), end);
            result_.states = known_.size();
            if (limits_.progress) limits_.progress(result_);
            if (result_.ending != Ending::Running) break;
            if (next == tree_.size()) {
                result_.ending = Ending::Exhausted;
                break;
            }
            if (next == levelEnd) levelEnd = tree_.size(), ++result_.depth;
            if (result_.depth == limits_.depth) result_.ending = Ending::DepthLimit;
            if (result_.states >= limits_.states) result_.ending = Ending::StateLimit;
        }
        return std::move(result_);
    }

private:
    static constexpr std::size_t batchSize = 8192;
    static constexpr std::size_t taskSize = 64;

    Ending expandBatch(std::size_t begin, std::size_t end) {
        std::vector<Harvest> harvests((end - begin + taskSize - 1) / taskSize);
        inParallel(harvests.size(), limits_.jobs, [&](std::size_t task, std::size_t worker) {
            Harvest harvest;
            const std::size_t first = begin + task * taskSize;
            for (std::size_t node = first; node < std::min(first + taskSize, end); ++node) {
                if (harvest.violation || budget_.check() != Ending::Running) break;
                replayers_[worker].expand(node, result_.depth, known_, harvest);
            }
            harvests[task] = std::move(harvest);
        });
        for (const Harvest& harvest : harvests) {
            result_.moves += harvest.moves;
            if (harvest.violation) return report(*harvest.violation);
            const std::size_t growth = known_.growthFor(harvest.successors.size());
            if (growth > 0 && !budget_.hasRoomFor(growth)) return Ending::MemoryLimit;
            for (const Successor& successor : harvest.successors) {
                if (known_.admit(successor)) tree_.push_back(successor.node);
            }
        }
        return budget_.reached();
    }

    Ending report(SearchNode last) {
        std::vector<Move> moves(result_.depth + 1);
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
            *move = last.move;
            if (move + 1 != moves.rend()) last = tree_[last.parent];
        }
        result_.script = model_.script(last.parent, moves);
        return Ending::Violation;
    }

    const Model& model_;
    const Limits& limits_;
    Budget budget_;
    SearchTree tree_;
    KnownStates known_;
    std::vector<Replayer> replayers_;
    Exploration result_;
};

}  // namespace

Exploration search(const Model& model, const Limits& limits) { return BreadthFirst(model, limits).run(); }

}  // namespace informer_sim
