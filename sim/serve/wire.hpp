#pragma once

#include <map>
#include <span>

#include "core/cache/reflector.hpp"
#include "sim/serve/catalog.hpp"

namespace informer_sim::serve {

// A request's failure, as the API reports it. Thrown to end the request.
struct Status {
    int code = 0;
    std::string reason;
    std::string message;
    std::map<std::string, std::string> details{};
    std::string continuation{};  // with an expired page: how to go on regardless

    static Status notFound(const Resource& resource, const std::string& name);
    static Status expired(Version asked, Version oldest);
    static Status tooLarge(Version asked, Version current);

    std::string document() const;
    std::string event() const;  // inside a watch
};

struct Page {
    std::span<const Object> items;
    Version version = 0;
    std::string continuation{};
    std::size_t remaining = 0;  // 0 leaves the count out
};

// Writes one resource's objects as the API server does. Each result is one line.
struct Encoder {
    const Resource& resource;
    bool metadataOnly = false;  // the client asked for PartialObjectMetadata

    std::string object(const Object& object) const;
    std::string list(const Page& page) const;
    std::string event(const WatchEvent& event) const;
    // The bookmark that ends the initial events of a streaming list.
    std::string endOfList(Version version) const;
};

}  // namespace informer_sim::serve
