#include "core/cache/reflector.hpp"

namespace informer_sim {

Object Reflector::takeIn(const Object& sent) { return (transform_ ? transform_(sent) : sent).asInstance(++instances_); }

void Reflector::connect(Source& source, const OnList& onList, Trace trace) {
    while (!watching_) {
        if (mustList_) {
            std::optional<ObjectList> list = source.list(!hasListed_ && !profile_.firstListIsConsistent);
            if (!list) return;
            trace = trace.emit({.kind = Kind::List, .number = list->version});
            std::vector<Delta> listed;
            listed.reserve(list->items.size());
            for (Object& sent : list->items) {
                const Object object = takeIn(std::exchange(sent, {}));
                const Trace item = trace.emit({.kind = Kind::Listed, .key = object.key(), .object = object});
                listed.push_back(
                    {.type = DeltaType::Replaced, .key = object.key(), .object = object, .cause = item.cause});
            }
            lastVersion_ = list->version;
            hasListed_ = true;
            mustList_ = false;
            onList(std::move(listed), lastVersion_, trace);
        }

        const Source::Watch answer = source.watch(lastVersion_, profile_.asksForBookmarks);
        if (answer == Source::Watch::Refused) return;
        trace = trace.emit({.kind = Kind::WatchOpened, .number = lastVersion_});
        watching_ = true;
        if (answer == Source::Watch::Gone) {
            trace = watchEnded(WatchEnd::Gone, trace);
        } else {
            source.watching(trace);
        }
    }
}

Delta Reflector::receive(const WatchEvent& event, const Trace& trace) {
    const WatchEvent taken{event.type, event.object ? takeIn(event.object) : Object(), event.version};
    lastVersion_ = event.version;
    const Seq cause =
        (event.cause == 0 ? trace : trace.because(event.cause)).emit(taken.asChange(Kind::Received)).cause;
    if (event.type == EventType::Bookmark)
        return {.type = DeltaType::Bookmark, .version = event.version, .cause = cause};

    DeltaType type = DeltaType::Updated;
    if (event.type == EventType::Added) type = DeltaType::Added;
    if (event.type == EventType::Deleted) type = DeltaType::Deleted;
    return {.type = type, .key = taken.object.key(), .object = taken.object, .cause = cause};
}

Trace Reflector::watchEnded(WatchEnd how, const Trace& trace) {
    watching_ = false;
    mustList_ = mustList_ || how == WatchEnd::Gone;
    return trace.emit({.kind = Kind::WatchEnded, .type = code(how)});
}

void Reflector::restart() {
    lastVersion_ = 0;
    hasListed_ = watching_ = false;
    mustList_ = true;
}

}  // namespace informer_sim
