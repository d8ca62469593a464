#include "visualize/text/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cache/notation.hpp"
#include "visualize/text/phrases.hpp"

namespace informer_sim {
namespace {

// An in-place edit keeps the version, so content is compared too: with `first`, the first client's object.
Side itemSide(const Object& object, const Object& first) {
    if (!object) return {};
    const std::string version = fmt::format("@{}", object.version());
    if (!first || first.version() != object.version() || first.json() == object.json()) return {version};
    return {version + ", differs in " + someOf(changedFields(first, object))};
}

Side bucketSide(const Bucket* bucket) {
    if (bucket == nullptr) return {};
    Side keys;
    for (const Name key : sortedKeys(*bucket)) keys.push_back(key.str());
    return keys.empty() ? Side{"(an empty bucket)"} : keys;
}

}  // namespace

void Witness::changed(const Change& change, const State& after) {
    constexpr std::size_t mostAsides = 3;
    state = &after;
    if (change.kind == Kind::Item) touched.insert({change.informer, {}, change.key});
    if (change.kind == Kind::Index || change.kind == Kind::BucketFreed) {
        touched.insert({change.informer, change.name, change.value});
    }
    if (change.kind == Kind::Called) calls[{change.informer, change.name}].push_back(Call::from(change));
    if (asides.size() == mostAsides) return;
    if (change.kind == Kind::Refused) asides.push_back("is refused: " + change.value.str());
    if (change.kind == Kind::Idle) asides.push_back("does nothing: " + change.value.str());
}

void Comparison::endStep(std::string text) {
    StepReport report{witnesses_.front().state->step, std::move(text)};
    compareQueues(report);
    compareCaches(report);
    compareCalls(report);
    for (Witness& witness : witnesses_) {
        report.asides.push_back(std::exchange(witness.asides, {}));
        witness.touched.clear();
        witness.calls.clear();
    }
    if (!report.contrasts.empty()) reports_.push_back(std::move(report));
}

// A difference in the queue or the cache is told when it appears, changes or ends, and not while it lasts.
void Comparison::noteLasting(Contrast contrast, StepReport& report) {
    const std::pair place(contrast.informer, contrast.subject);
    contrast.ended = allAgree(contrast.sides);
    if (contrast.ended ? standing_.erase(place) == 0
                       : std::exchange(standing_[place], contrast.sides) == contrast.sides)
        return;
    report.contrasts.push_back(std::move(contrast));
}

void Comparison::compareQueues(StepReport& report) {
    for (const InformerState& informer : witnesses_.front().state->informers) {
        Contrast contrast{informer.name, "queue", "queue", {}};
        for (const Witness& witness : witnesses_) {
            Side& side = contrast.sides.emplace_back();
            for (const std::vector<Delta>& entry : witness.state->informer(informer.name).queue) {
                side.push_back(fmt::format("[{}]", fmt::join(notations(entry), deltaSeparator)));
            }
        }
        noteLasting(std::move(contrast), report);
    }
}

void Comparison::compareCaches(StepReport& report) {
    std::set<Witness::Spot> spots;
    for (const Witness& witness : witnesses_) spots.insert(witness.touched.begin(), witness.touched.end());
    for (const auto& [informer, index, name] : spots) {
        const std::string subject =
            index.empty() ? bucketName("items", name) : fmt::format("indices[{}][{}]", inQuotes(index), inQuotes(name));
        Contrast contrast{informer, "cache", subject, {}};
        const Object first = witnesses_.front().state->informer(informer).store.getByKey(name);
        for (const Witness& witness : witnesses_) {
            const Store& store = witness.state->informer(informer).store;
            contrast.sides.push_back(index.empty() ? itemSide(store.getByKey(name), first)
                                                   : bucketSide(store.bucket(index, name)));
        }
        noteLasting(std::move(contrast), report);
    }
}

// A client that has no `initial` flag would differ at every start, so the flag alone is no difference.
void Comparison::compareCalls(StepReport& report) const {
    std::set<std::pair<Name, Name>> called;
    for (const Witness& witness : witnesses_) {
        for (const auto& [whose, calls] : witness.calls) called.insert(whose);
    }
    for (const auto& whose : called) {
        Contrast contrast{whose.first, "calls", "calls to " + whose.second.str(), {}};
        std::vector<Side> unflagged;
        std::vector<Side> flagged;
        for (const Witness& witness : witnesses_) {
            std::vector<Call> calls = witness.calls.contains(whose) ? witness.calls.at(whose) : std::vector<Call>();
            contrast.sides.push_back(notations(calls));
            if (witness.state->profile.flagsInitialAdds) flagged.push_back(contrast.sides.back());
            for (Call& call : calls) call.initial = false;
            unflagged.push_back(notations(calls));
        }
        if (!allAgree(unflagged) || !allAgree(flagged)) report.contrasts.push_back(std::move(contrast));
    }
}

}  // namespace informer_sim
