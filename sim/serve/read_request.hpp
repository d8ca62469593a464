#pragma once

#include "core/object/selector.hpp"
#include "sim/http/loopback.hpp"
#include "sim/serve/wire.hpp"

namespace informer_sim::serve {

// Where a page ended.
struct Continuation {
    std::optional<Version> version;  // none goes on from the present
    std::string lastKey;

    std::string token() const;
};

// A get, list or watch, with its options checked as the API server checks them.
struct ReadRequest {
    Encoder encoder;
    Filter filter{};
    std::string name{};  // set for a get
    std::optional<Version> version{};

    bool exact = false;  // the list as it was at `version`
    std::uint64_t limit = 0;
    std::optional<Continuation> continuation{};

    bool watch = false;
    bool bookmarks = false;
    bool initialEvents = false;  // the present objects come first
    bool streaming = false;      // and a marked bookmark follows them
    std::uint64_t timeoutSeconds = 0;
};

// Throws Status.
ReadRequest parseReadRequest(const http::Request& request, const Catalog& catalog);

}  // namespace informer_sim::serve
