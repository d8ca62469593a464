#pragma once

#include <optional>
#include <span>
#include <string>

#include "sim/server/server.hpp"

namespace informer_sim {

struct WriteRequest {
    enum class Verb : std::uint8_t { Create, Update, Delete };
    Verb verb = Verb::Create;
    Name kind;
    Name key;
    std::string fields;  // JSON: the new object's fields, or a merge patch
};

// What the API server would make of a request: nothing if it changes nothing. Throws Refusal where
// the server would refuse. `paths` are the index functions that the object will meet.
std::optional<Write> plan(const Server& server, const WriteRequest& request, Duration now,
                          std::span<const JsonPath> paths);

// The object after a JSON merge patch, and nothing else.
Object patched(const Object& object, const std::string& patch, std::span<const JsonPath> paths);

Object atVersion(const Object& object, Version version, std::span<const JsonPath> paths = {});

}  // namespace informer_sim
