#pragma once

#include "sim/http/loopback.hpp"
#include "sim/serve/cluster.hpp"
#include "sim/serve/read_request.hpp"

namespace informer_sim::serve {

// The read-only half of the Kubernetes API, over a Cluster. Any number of threads may ask at once.
class Api {
public:
    // Each watch, and each request that waits for the script, takes a thread. Some must stay free.
    static constexpr std::size_t mostLongRequests = 100;

    Api(const Catalog& catalog, Cluster& cluster) : catalog_(catalog), cluster_(cluster) {}

    http::Response answer(const http::Request& request);

private:
    http::Response route(const http::Request& request);
    http::Response get(const ReadRequest& read);
    http::Response list(const ReadRequest& read);
    http::Response watch(const ReadRequest& read);

    Line& admit(const ReadRequest& read, Lock& lock);
    void checkNotFuture(const ReadRequest& read) const;
    std::shared_ptr<const ObjectList> snapshot(const Filter& filter, Version version);

    const Catalog& catalog_;
    Cluster& cluster_;
    // The cluster's mutex guards these too.
    std::size_t heldRequests_ = 0;
    std::tuple<Name, Name, Name, Name, Version> lastListed_;  // so that the pages of one list sort it once
    std::shared_ptr<const ObjectList> lastList_;
};

}  // namespace informer_sim::serve
