#include "sim/server/server.hpp"

#include "sim/server/writes.hpp"

namespace informer_sim {

Object Server::get(Name kind, Name key) const {
    const auto objects = objects_.find(kind);
    const Object* object = objects == objects_.end() ? nullptr : lookUp(objects->second, key);
    return object == nullptr ? Object() : *object;
}

const Write& Server::commit(Write write, const Trace& trace) {
    const Name key = write.object.key();
    if (write.type == EventType::Deleted) {
        objects_[write.kind].erase(key);
    } else {
        objects_[write.kind][key] = write.object;
    }
    write.seq = trace
                    .emit({.kind = Kind::Write,
                           .type = code(write.type),
                           .name = write.kind,
                           .key = key,
                           .object = write.object,
                           .old = write.previous})
                    .cause;
    return history_.emplace_back(std::move(write));
}

void Server::compact(const Trace& trace) {
    compacted_ = version();
    trace.emit({.kind = Kind::Compact, .number = compacted_});
}

std::span<const Write> Server::writesAfter(Version version) const {
    return std::span(history_).subspan(std::clamp(version, firstVersion, this->version()) - firstVersion);
}

ObjectList Server::list(const Filter& filter, Version asOf) const {
    const auto present = objects_.find(filter.kind);
    NameMap<Object> objects = present == objects_.end() ? NameMap<Object>() : present->second;
    const std::span<const Write> later = writesAfter(asOf);
    for (auto write = later.rbegin(); write != later.rend(); ++write) {
        if (write->kind == filter.kind) objects[write->object.key()] = write->previous;
    }
    ObjectList list{.items = {}, .version = asOf};
    for (const Name key : sortedKeys(objects)) {
        if (const Object& object = objects.at(key); object && filter.matches(object)) list.items.push_back(object);
    }
    return list;
}

std::optional<WatchEvent> eventFor(const Write& write, const Filter& filter) {
    if (write.kind != filter.kind) return std::nullopt;
    const Version version = write.object.version();
    const bool matched = write.previous && filter.matches(write.previous);
    if (write.type != EventType::Deleted && filter.matches(write.object)) {
        return WatchEvent{matched ? EventType::Modified : EventType::Added, write.object, version, write.seq};
    }
    if (!matched) return std::nullopt;
    const Object last = write.type == EventType::Deleted ? write.object : atVersion(write.previous, version);
    return WatchEvent{EventType::Deleted, last, version, write.seq};
}

}  // namespace informer_sim
