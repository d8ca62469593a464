#include "sim/capture/feed.hpp"

#include <fmt/format.h>

#include "sim/server/resource_names.hpp"

namespace informer_sim {
namespace {

// A server that gives the capture's list if it is asked for one, and opens any watch.
class CapturedSource : public Source {
public:
    explicit CapturedSource(ObjectList list) : list_(std::move(list)) {}
    std::optional<ObjectList> list(bool /*anyVersion*/) override { return std::move(list_); }
    Watch watch(Version /*version*/, bool /*bookmarks*/) override { return Watch::Open; }

private:
    ObjectList list_;
};

// As kubectl calls the resource: pods, ingresses, networkpolicies, services.serving.knative.dev.
std::string informerNameFor(std::string_view kind) {
    const std::size_t dot = std::min(kind.find('.'), kind.size());
    return pluralOf(kind.substr(0, dot)).append(kind.substr(dot));
}

}  // namespace

std::string Origin::says(std::string_view text) const { return fmt::format("{}:{}: {}", file.str(), line, text); }

std::vector<JsonPath> FeedOptions::indexPaths() const {
    std::vector<JsonPath> paths;
    paths.reserve(indexes.size());
    for (const auto& [name, path] : indexes) paths.push_back(path);
    return paths;
}

const Feed::Watcher* Feed::find(Name kind) const {
    for (const Watcher& watcher : watchers_) {
        if (watcher.spec.filter.kind == kind) return &watcher;
    }
    return nullptr;
}

std::vector<Name> Feed::kinds() const {
    std::vector<Name> all;
    all.reserve(watchers_.size());
    for (const Watcher& watcher : watchers_) all.push_back(watcher.spec.filter.kind);
    return all;
}

Object Feed::cached(Name kind, Name key) const {
    return knows(kind) ? find(kind)->who.informer.store().getByKey(key) : Object();
}

bool Feed::awaitsList(Name kind) const { return knows(kind) && find(kind)->gone; }

Feed::Watcher& Feed::watcherOf(Name kind) {
    if (const Watcher* known = find(kind)) return *(latest_ = const_cast<Watcher*>(known));
    std::string name = informerNameFor(kind.str());
    while (findNamed(audit_.state().informers, name) != nullptr) name += '+';
    InformerSpec spec{.filter = {}, .drop = options_.drop};
    spec.filter.kind = kind;

    const Trace trace = audit_.trace().about(name).emit(spec.asChange());
    Informer informer({audit_.state().profile, {}, spec.transform(options_.indexPaths())}, trace);
    for (const auto& [index, path] : options_.indexes) informer.addIndex(index, path, trace);
    informer.addHandler({"log"}, {}, trace);
    latest_ = &watchers_.emplace_back(Watcher{std::move(spec), {name, nullptr, std::move(informer)}});
    latest_->who.filter = &latest_->spec.filter;
    return *latest_;
}

Trace Feed::beginStep(Name verb, const Origin& origin) {
    audit_.beginStep();
    // A journal gets passed around, so its steps leave out the folders of whoever made it.
    if (std::exchange(file_, origin.file) != origin.file) fileName_ = file_.str().substr(file_.str().rfind('/') + 1);
    return audit_.trace().emit({.kind = Kind::Step, .name = verb, .value = fileName_, .number = origin.line});
}

void Feed::settle(Watcher& watcher) {
    audit_.commit();
    const Informer& informer = watcher.who.informer;
    while (informer.canPop()) {
        World::move(watcher.who, Stage::Queue, audit_);
        while (!informer.listeners().front().buffer.empty()) World::move(watcher.who, Stage::Handlers, audit_);
    }
}

void Feed::connect(Watcher& watcher, ObjectList list, const Trace& trace) {
    Informer& informer = watcher.who.informer;
    CapturedSource source(std::move(list));
    informer.connect(source, {}, informer.started() ? trace : informer.start({}, trace));
    settle(watcher);
}

void Feed::list(std::vector<KindList> lists, Version version, const Origin& origin) {
    // The first informers belong to the set-up, step 0.
    if (watchers_.empty()) {
        for (const KindList& list : lists) watcherOf(list.kind);
    }
    const Trace step = beginStep("list", origin);
    ++counts_.lists;
    for (KindList& list : lists) {
        Watcher& watcher = watcherOf(list.kind);
        Informer& informer = watcher.who.informer;
        Trace trace = step.about(watcher.who.name);
        if (informer.started() && !informer.reflector().mustList()) trace = informer.watchEnded(WatchEnd::Gone, trace);

        Version newest = version;
        bool overlaps = list.items.empty() || informer.store().items.empty() || watcher.gone;
        for (const Object& item : list.items) {
            newest = std::max(newest, item.version());
            overlaps = overlaps || informer.store().items.contains(item.key());
        }
        if (!overlaps) {
            warn(origin, fmt::format("this list has none of the cached {}, and a later list is a relist, so all "
                                     "of them are deleted. For several namespaces, list once with -A",
                                     watcher.who.name.str()));
        }
        counts_.listed += list.items.size();
        watcher.gone.reset();
        connect(watcher, {std::move(list.items), newest}, trace);
    }
}

void Feed::openWatch(Watcher& watcher, const Origin& origin, const Trace& trace) {
    Informer& informer = watcher.who.informer;
    if (!informer.started()) {
        connect(watcher, {},
                trace.emit({.kind = Kind::Say,
                            .value = "No list comes before this watch, so the informer starts from an empty one."}));
    } else if (watcher.gone) {
        warn(origin, "the watch goes on after a 410 with no new list, so whatever was deleted in between stays cached");
        watcher.gone.reset();
        trace.emit({.kind = Kind::WatchOpened, .number = informer.reflector().lastVersion()});
    } else if (!informer.reflector().mustList()) {
        connect(watcher, {}, trace);
    }
}

// Within one watch, a server adds no key that it has already given, and sends nothing older than the list.
void Feed::noteOverlap(Watcher& watcher, const WatchEvent& event, const Origin& origin) {
    const Object* cached = lookUp(watcher.who.informer.store().items, event.object.key());
    if (cached == nullptr) return;
    if (event.version < cached->version()) {
        warn(origin,
             fmt::format(
                 "{} goes back from resourceVersion {} to {}. Are the captures in the order in which they were made?",
                 event.object.key().str(), cached->version(), event.version));
    } else if (event.type == EventType::Added) {
        warn(origin, fmt::format("{} is added again, as when a new watch starts from the present. Whatever was deleted "
                                 "before that watch stays cached",
                                 event.object.key().str()));
    } else {
        return;
    }
    watcher.warnedOfOverlap = true;
}

void Feed::event(Name kind, const WatchEvent& event, const Origin& origin) {
    static const Name verb = "event";
    if (watchers_.empty()) watcherOf(kind);
    const Trace step = beginStep(verb, origin);
    ++counts_.events;
    Watcher& watcher = watcherOf(kind);
    Informer& informer = watcher.who.informer;
    const Trace trace = step.about(watcher.who.name);
    if (!informer.reflector().watching()) openWatch(watcher, origin, trace);

    // Only a gap in the capture gives the deletion of an unknown object. A DeltaFIFO drops that, but a RealFIFO would
    // pass it to the handlers, and so be blamed for the gap.
    if (event.type == EventType::Deleted && !audit_.state().profile.queuesByKey && !cached(kind, event.object.key())) {
        trace.emit({.kind = Kind::Idle,
                    .value = "this deletes an object that the capture has not shown",
                    .key = event.object.key()});
    } else {
        if (event.object && !watcher.warnedOfOverlap) noteOverlap(watcher, event, origin);
        informer.receive(event, trace);
    }
    settle(watcher);
}

void Feed::error(const Record::Error& error, const Origin& origin) {
    if (latest_ == nullptr) return warn(origin, "the server answered " + error.message);
    const Trace trace = beginStep("event", origin).about(latest_->who.name);
    ++counts_.events;
    if (error.gone) {
        latest_->gone = origin;
    } else {
        warn(origin, "the server ended the watch with " + error.message);
    }
    latest_->who.informer.watchEnded(error.gone ? WatchEnd::Gone : WatchEnd::Disconnected, trace);
    audit_.commit();
}

void Feed::warn(const Origin& origin, const std::string& text) {
    // The journal keeps it for whoever reads that later.
    if (!watchers_.empty()) audit_.trace().emit({.kind = Kind::Say, .value = origin.says(text)});
    warn_(origin.says(text));
}

void Feed::finish() {
    for (const Watcher& watcher : watchers_) {
        if (watcher.gone)
            warn(*watcher.gone, "the watch ended with 410 and no list follows, so the cache may be stale");
    }
    audit_.finish();
}

}  // namespace informer_sim
