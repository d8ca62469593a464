#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/cache/delta.hpp"
#include "core/cache/profile.hpp"

namespace informer_sim {

struct WatchEvent {
    EventType type = EventType::Added;
    Object object{};  // null for a bookmark
    Version version = 0;
    Seq cause = 0;

    Change asChange(Kind kind) const {
        return {.kind = kind,
                .type = code(type),
                .key = object ? object.key() : Name(),
                .object = object,
                .number = version};
    }
};

struct ObjectList {
    std::vector<Object> items;
    Version version = 0;
};

// The server, as one informer sees it.
class Source {
public:
    enum class Watch : std::uint8_t { Open, Refused, Gone };

    virtual ~Source() = default;
    // Nothing if the connection is refused. With `anyVersion` a lagging server may answer.
    virtual std::optional<ObjectList> list(bool anyVersion) = 0;
    // Opens a watch for what happened after `version`.
    virtual Watch watch(Version version, bool bookmarks) = 0;
    // Follows each watch that opened, with the trace for the events that it replays.
    virtual void watching(const Trace& /*trace*/) {}
};

// Runs once on each object as it enters the queue.
using Transform = std::function<Object(const Object&)>;

// Lists once, then watches from the last version that it has seen, and turns both into deltas. It
// lists again only when the server no longer has that version.
class Reflector {
public:
    using OnList = std::function<void(std::vector<Delta> listed, Version version, const Trace&)>;

    Reflector(const Profile& profile, Transform transform) : profile_(profile), transform_(std::move(transform)) {}

    // Gets a watch open, listing first if need be. Gives up when the connection is refused.
    void connect(Source& source, const OnList& onList, Trace trace);
    // The delta's cause is the event's arrival.
    Delta receive(const WatchEvent& event, const Trace& trace);
    Trace watchEnded(WatchEnd how, const Trace& trace);
    void restart();

    bool watching() const { return watching_; }
    bool mustList() const { return mustList_; }
    Version lastVersion() const { return lastVersion_; }

private:
    Object takeIn(const Object& sent);

    Profile profile_;
    Transform transform_;
    Version lastVersion_ = 0;
    bool hasListed_ = false;
    bool mustList_ = true;
    bool watching_ = false;
    std::uint32_t instances_ = 0;
};

}  // namespace informer_sim
