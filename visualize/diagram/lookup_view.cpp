#include <fmt/format.h>

#include "visualize/diagram/tree.hpp"
#include "visualize/text/lookup.hpp"

namespace informer_sim::diagram {
namespace {

using Visited = Footprints::Map;

// Enough of the store to show every stop of the lookup.
Allowance lookupAllowance(const Store& store, const Answer& answer) {
    Allowance allowance = treeAllowance(store, {});
    allowance.items = std::max<std::size_t>(allowance.items, 4);
    for (std::size_t at = 0; at < std::min(answer.objects.size(), allowance.items); ++at) {
        if (answer.objects[at]) topUp(allowance.keys, {answer.objects[at].key()}, allowance.items);
    }
    Name index;
    for (const Footprints::Visit& visit : answer.path.visits) {
        if (visit.map == Visited::Indices) index = visit.name;
        if (visit.map == Visited::Item) allowance.keys = {visit.name};
        if (visit.map != Visited::Bucket || allowance.values.size() == allowance.items) continue;
        allowance.values.emplace_back(index, visit.name);
        if (const Bucket* bucket = store.bucket(index, visit.name))
            topUp(allowance.keys, firstKeys(*bucket, allowance.items), allowance.items);
    }
    if (rowsOf(store, {}) > mostTreeRows) allowance.onlyOpen = index;
    return allowance;
}

void fadeParts(std::vector<Part>& parts) {
    for (Part& part : parts) {
        if (part.mark == Mark::Plain && part.role != Role::Remark) part.mark = Mark::Faint;
        fadeParts(part.parts);
    }
}

// Walks the footprints through the picture, numbering each stop and saying what happens there.
class LookupWalk {
public:
    LookupWalk(Scene& scene, const Excerpt& excerpt) : scene_(scene), excerpt_(excerpt), ids_{excerpt.informer.name} {}

    void take(const Footprints::Visit& visit, const Query& query, const Answer& answer) {
        const std::string name = inQuotes(visit.name);
        if (visit.map == Visited::Indexers && visit.name.empty()) {
            for (const IndexExcerpt& index : excerpt_.indexes) stopAt(ids_.function(index.name));
            say("It reads the names in indexers.");
        } else if (visit.map == Visited::Indexers) {
            stopAt(ids_.function(visit.name));
            say(fmt::format("indexers[{}] {}.", name,
                            query.call == "index" ? "is the function that turns the object into values"
                                                  : "shows that the index exists"));
        } else if (visit.map == Visited::Indices) {
            index_ = visit.name;
            stopAt(ids_.index(index_));
            if (answer.holds == Answer::Holds::Values)
                forEachValue([&](const std::string& value) { scene_.visit(value, 0); });
            if (!scene_.caption.steps.empty())
                scene_.arrows.push_back({ids_.function(index_), ids_.index(index_), Mark::Path});
            say(fmt::format("indices[{}] has {}.", name, counted(visit.found, "bucket")));
        } else if (visit.map == Visited::Bucket) {
            takeBucket(visit);
        } else if (visit.map == Visited::Items) {
            for (const auto& [entry, key] : entries_) {
                stopAt(ids_.item(key));
                scene_.follow(entry, ids_.item(key));
            }
            say("Each key is looked up in items.");
        } else if (visit.map == Visited::Item) {
            Part* item = scene_.find(ids_.item(visit.name));
            if (visit.found == 0 && !isWarning(item->mark)) item->mark = Mark::Missing;
            stopAt(item->id);
            say(fmt::format("It {}goes straight to items[{}]{}. No index is used.",
                            query.call == "lister.get" ? "builds the key and " : "", name,
                            visit.found == 0 ? ", and finds nothing" : ""));
        } else {
            for (const KeyLine& item : excerpt_.items) {
                if (excerpt_.informer.store.items.contains(item.key)) stopAt(ids_.item(item.key));
            }
            say(fmt::format("It goes through all of items: {}. No index is used.", counted(visit.found, "entry")));
        }
    }

private:
    template <typename Visit>
    void forEachValue(const Visit& visit) const {
        const IndexExcerpt* index = findNamed(excerpt_.indexes, index_);
        if (index == nullptr) return;
        for (const BucketExcerpt& bucket : index->buckets) {
            visit(ids_.value(index_, bucket.value));
            scene_.follow(ids_.index(index_), ids_.value(index_, bucket.value));
        }
    }

    void takeBucket(const Footprints::Visit& visit) {
        const std::string value = ids_.value(index_, visit.name);
        if (scene_.find(value) == nullptr) return;
        stopAt(value);
        scene_.follow(ids_.index(index_), value);
        scene_.follow(value, value + "#set");
        const Bucket* bucket = excerpt_.informer.store.bucket(index_, visit.name);
        for (const KeyLine& item : excerpt_.items) {
            if (bucket == nullptr || !bucket->contains(item.key)) continue;
            entries_.emplace_back(ids_.entry(index_, visit.name, item.key), item.key);
            scene_.visit(entries_.back().first, 0);
        }
        const std::string name = inQuotes(visit.name);
        say(bucket == nullptr ? fmt::format("There is no bucket {}, which is not an error.", name)
                              : fmt::format("The bucket {} holds {}.", name, counted(visit.found, "key")));
    }

    void stopAt(const std::string& id) {
        if (scene_.visit(id, scene_.caption.steps.size() + 1) && scene_.caption.steps.empty()) {
            scene_.arrows.push_back({"call", id, Mark::Path, Arrow::Route::Below});
        }
    }

    void say(std::string step) { scene_.caption.steps.push_back(std::move(step)); }

    Scene& scene_;
    const Excerpt& excerpt_;
    StoreIds ids_;
    Name index_;
    std::vector<std::pair<std::string, Name>> entries_;  // the cells of the keys that were found
};

Part callBand(const Query& query, const Answer& answer) {
    const std::size_t results = answer.objects.size() + answer.names.size();
    const Part call{Role::Head, "call", callPhrase(query), counted(results, "result"), Mark::Path};
    const Part column{.role = Role::Column, .id = "call#column", .parts = {cardOf(call)}};
    return {
        .role = Role::Band, .id = "call#band", .parts = {{.role = Role::Panel, .id = "call#panel", .parts = {column}}}};
}

}  // namespace
}  // namespace informer_sim::diagram

namespace informer_sim {

std::string drawLookup(const History& history, const State& state, Name informer, const Query& query,
                       const Answer& answer) {
    diagram::Moment moment(history, state);

    // The picture is about the lookup, not about the step before it.
    moment.forgetStep();
    diagram::Scene scene{moment.caption({})};
    scene.caption.position += " · " + std::exchange(scene.caption.title, "The path of " + query.call);
    const InformerState& asked = state.informer(informer);
    const diagram::Excerpt excerpt(moment, asked, diagram::lookupAllowance(asked.store, answer));
    diagram::addTree(scene, moment, excerpt, true);
    diagram::fadeParts(scene.bands);
    for (diagram::Arrow& arrow : scene.arrows) {
        if (arrow.mark == diagram::Mark::Plain) arrow.mark = diagram::Mark::Faint;
    }

    diagram::LookupWalk walk(scene, excerpt);
    for (const Footprints::Visit& visit : answer.path.visits) walk.take(visit, query, answer);
    scene.caption.result = fmt::format("It returns {}, having examined {}.", answerPhrase(answer),
                                       counted(answer.path.examined, "object"));
    scene.bands.front().text.clear();
    if (state.informers.size() > 1)
        scene.caption.client = fmt::format("{} · {}", asked.name.str(), scene.caption.client);
    scene.bands.insert(scene.bands.begin(), diagram::callBand(query, answer));
    return diagram::drawScenes({scene}).front();
}

}  // namespace informer_sim
