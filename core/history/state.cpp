#include "core/history/state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cache/notation.hpp"
#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

[[noreturn]] void nonsense(const Change& change, std::string_view cause) {
    throw InputError(fmt::format("change {} ({}) {}", change.seq, nameOf(change.kind), cause));
}

void foldQueued(InformerState& informer, const Change& change) {
    if (change.has(flag::Discarded)) return;
    const std::uint64_t* number = lookUp(informer.lastEntryOf, change.key);
    if (number != nullptr && change.has(flag::Joined | flag::Replacing)) {
        std::vector<Delta>& entry = informer.queue[*number - informer.entriesPopped];
        if (change.has(flag::Replacing)) entry.pop_back();
        entry.push_back(Delta::from(change));
        return;
    }
    informer.lastEntryOf[change.key] = informer.entriesPopped + informer.queue.size();
    informer.queue.push({Delta::from(change)});
}

void foldPopped(InformerState& informer, const Change& change) {
    for (std::uint64_t count = 0; count < change.number && !informer.queue.empty(); ++count) {
        const auto latest = informer.lastEntryOf.find(informer.queue.pop().front().key);
        if (latest != informer.lastEntryOf.end() && latest->second == informer.entriesPopped) {
            informer.lastEntryOf.erase(latest);
        }
        ++informer.entriesPopped;
    }
    shrinkIfEmpty(informer.lastEntryOf);
}

void foldItem(InformerState& informer, const Change& change) {
    if (change.op() == Op::Delete) {
        informer.store.items.erase(change.key);
        return;
    }
    informer.store.items[change.key] = change.object;
    if (!change.has(flag::Mutated)) return;
    for (std::vector<Delta>& entry : informer.queue) {
        for (Delta& delta : entry) seeEdit(delta.object, change.object);
    }
    for (HandlerState& handler : informer.handlers) {
        for (Call& call : handler.buffer) {
            seeEdit(call.object, change.object);
            seeEdit(call.old, change.object);
        }
    }
}

void foldIndex(InformerState& informer, const Change& change) {
    const auto found = informer.store.indices.find(change.name);
    if (found == informer.store.indices.end()) nonsense(change, "names an index that was never defined");
    Index& index = found->second;
    if (change.kind == Kind::BucketFreed) {
        index.erase(change.value);
    } else if (change.op() == Op::Add) {
        index[change.value].insert(change.key);
    } else if (Bucket* bucket = lookUp(index, change.value)) {
        bucket->erase(change.key);
        if (bucket->empty() && change.has(flag::Bucket)) index.erase(change.value);
    }
}

void foldHandler(InformerState& informer, const Change& change) {
    HandlerState* handler = findNamed(informer.handlers, change.name);
    if (change.kind == Kind::Handler) {
        if (handler == nullptr) handler = &informer.handlers.emplace_back();
        *handler = {.name = change.name, .period = Duration(change.number), .ignores = change.type};
        return;
    }
    if (handler == nullptr) nonsense(change, "names a handler that was never added");
    if (change.kind == Kind::Marked) handler->marked = change.has(flag::On);
    if (change.kind == Kind::Buffered) handler->buffer.push(Call::from(change));
    if (change.kind == Kind::Called) {
        if (handler->buffer.empty()) nonsense(change, "makes a call that was never buffered");
        handler->buffer.pop();
        ++handler->callsMade;
    }
}

void foldConnection(InformerState& informer, const Change& change) {
    switch (change.kind) {
        case Kind::Outage: informer.outage = change.has(flag::On); break;
        case Kind::Started: informer.started = true; break;
        case Kind::Sent: informer.watch.push({change.event(), change.object, change.number, change.seq}); break;
        case Kind::Received: informer.lastVersion = change.number; [[fallthrough]];
        case Kind::Lost:
            if (!informer.watch.empty()) informer.watch.pop();
            break;
        case Kind::List:
            ++informer.lists;
            informer.lastVersion = change.number;
            break;
        case Kind::WatchOpened:
            ++informer.watches;
            informer.watching = true;
            break;
        case Kind::Restarted:
            informer.synced = false;
            informer.lastVersion = 0;
            informer.queue.clear();
            informer.lastEntryOf.clear();
            [[fallthrough]];
        case Kind::WatchEnded:
            informer.watching = false;
            informer.watch.clear();
            break;
        default: break;
    }
}

void foldInformer(InformerState& informer, const Change& change, const Profile& profile) {
    switch (change.kind) {
        case Kind::Paused: return informer.pauses.set(change.stage(), change.name, change.has(flag::On));
        case Kind::Queued: return foldQueued(informer, change);
        case Kind::Popped: return foldPopped(informer, change);
        case Kind::Synced: informer.synced = true; return;
        case Kind::Item: return foldItem(informer, change);
        case Kind::Index:
        case Kind::BucketFreed: return foldIndex(informer, change);
        case Kind::IndexDefined:
            informer.store.indexers.emplace(change.name,
                                            indexFunction(change.value, change.has(flag::Builtin), profile));
            informer.store.indices[change.name];
            return;
        case Kind::Handler:
        case Kind::Marked:
        case Kind::Buffered:
        case Kind::Called: return foldHandler(informer, change);
        default: return foldConnection(informer, change);
    }
}

}  // namespace

IndexFunc indexFunction(Name path, bool builtin, const Profile& profile) {
    return builtin ? IndexFunc::byNamespace(profile.filesClusterScopeUnderNull) : IndexFunc(JsonPath(path.str()));
}

const std::vector<Delta>* InformerState::entryOf(Name key) const {
    const std::uint64_t* number = lookUp(lastEntryOf, key);
    return number == nullptr ? nullptr : &queue[*number - entriesPopped];
}

void State::apply(const Change& change) {
    seq = change.seq;
    transaction = change.transaction;
    step = change.step;
    if (change.kind == Kind::Clock) {
        clock = Duration(change.number);
    } else if (change.kind == Kind::Compact) {
        compacted = change.number;
    } else if (change.kind == Kind::Write) {
        serverVersion = change.object.version();
        server[change.name][change.key] = change.object;
        if (change.event() == EventType::Deleted) server[change.name].erase(change.key);
    } else if (change.kind == Kind::Informer) {
        informers.push_back({change.informer, std::make_shared<InformerSpec>(InformerSpec::from(change))});
    } else if (!change.informer.empty()) {
        InformerState* about = findNamed(informers, change.informer);
        if (about == nullptr) nonsense(change, "names an informer that was never defined");
        foldInformer(*about, change, profile);
    }
}

const InformerState& State::informer(Name name) const {
    if (name.empty() && informers.size() == 1) return informers.front();
    if (const InformerState* found = findNamed(informers, name)) return *found;
    if (informers.empty()) throw InputError("there is no informer at this position");
    std::vector<std::string> known;
    known.reserve(informers.size());
    for (const InformerState& each : informers) known.push_back(each.name.str());
    if (!name.empty()) throw InputError(unknownWord("informer", name.str(), known));
    throw InputError(
        fmt::format("there are several informers: choose one of {} with --informer", fmt::join(known, ", ")));
}

Object State::onServer(Name kind, Name key) const {
    const auto objects = server.find(kind);
    const Object* object = objects == server.end() ? nullptr : lookUp(objects->second, key);
    return object == nullptr ? Object() : *object;
}

}  // namespace informer_sim
