#include "core/cache/notation.hpp"

#include <fmt/format.h>

#include <array>

namespace informer_sim {
namespace {

using namespace std::literals;

constexpr std::array eventNames{"ADDED"sv, "MODIFIED"sv, "DELETED"sv, "BOOKMARK"sv};
constexpr std::array deltaNames{"Added"sv, "Updated"sv,     "Deleted"sv, "Replaced"sv,
                                "Sync"sv,  "ReplacedAll"sv, "SyncAll"sv, "Bookmark"sv};
constexpr std::array opNames{"add"sv, "update"sv, "delete"sv};
constexpr std::array stageNames{"watch"sv, "queue"sv, "handlers"sv};
constexpr std::array kindNames{
    "step"sv,          "say"sv,      "query"sv,        "expect"sv,    "refused"sv, "idle"sv,   "clock"sv,
    "paused"sv,        "write"sv,    "compact"sv,      "sent"sv,      "lost"sv,    "outage"sv, "informer"sv,
    "index-defined"sv, "handler"sv,  "started"sv,      "restarted"sv, "list"sv,    "listed"sv, "watch-opened"sv,
    "watch-ended"sv,   "received"sv, "resync"sv,       "marked"sv,    "queued"sv,  "popped"sv, "synced"sv,
    "item"sv,          "index"sv,    "bucket-freed"sv, "buffered"sv,  "called"sv,  "skipped"sv};
static_assert(kindNames.size() == code(Kind::Skipped) + 1);

}  // namespace

std::string_view nameOf(EventType type) { return eventNames.at(code(type)); }
std::string_view nameOf(DeltaType type) { return deltaNames.at(code(type)); }
std::string_view nameOf(Op op) { return opNames.at(code(op)); }
std::string_view nameOf(Stage stage) { return stageNames.at(code(stage)); }
std::string_view nameOf(Kind kind) { return kindNames.at(code(kind)); }

bool isKnown(Kind kind, std::uint8_t type) {
    switch (kind) {
        case Kind::Write:
        case Kind::Sent:
        case Kind::Lost:
        case Kind::Received: return type < eventNames.size();
        case Kind::Queued: return type < deltaNames.size();
        case Kind::Paused: return type < stageNames.size();
        case Kind::Item:
        case Kind::Index:
        case Kind::Buffered:
        case Kind::Called:
        case Kind::Skipped: return type < opNames.size();
        default: return code(kind) < kindNames.size();
    }
}

std::string notation(const Object& object) {
    return object ? fmt::format("{}@{}", object.key().str(), object.version()) : "null";
}

std::string notation(const Delta& delta) {
    if (delta.type == DeltaType::SyncAll) return "SyncAll";
    if (!delta.object) return fmt::format("{}@{}", nameOf(delta.type), delta.version);
    return fmt::format("{} {}@{}{}", nameOf(delta.type), delta.key.str(), delta.object.version(),
                       delta.tombstone ? " tombstone" : "");
}

std::string notation(const Call& call) {
    if (call.op == Op::Update) {
        return fmt::format("update {}@{}->{}", call.key.str(), call.old.version(), call.object.version());
    }
    return fmt::format("{} {}@{}{}{}", nameOf(call.op), call.key.str(), call.object.version(),
                       call.initial ? " initial" : "", call.tombstone ? " tombstone" : "");
}

std::string notation(Duration duration) {
    static constexpr std::array<std::pair<Duration, std::string_view>, 6> units{
        {{1h, "h"}, {1min, "m"}, {1s, "s"}, {1ms, "ms"}, {1us, "us"}, {1ns, "ns"}}};
    std::string text;
    for (const auto& [length, unit] : units) {
        if (duration >= length) text += fmt::format("{}{}", duration / length, unit);
        duration %= length;
    }
    return text.empty() ? "0s" : text;
}

}  // namespace informer_sim
