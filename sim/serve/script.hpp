#pragma once

#include "sim/scenario/scenario.hpp"
#include "sim/serve/catalog.hpp"
#include "sim/server/server.hpp"

namespace informer_sim::serve {

// One thing for the server to do.
struct Action {
    Verb verb = Verb::Say;
    Name informer{};          // empty for all
    Write write{};            // create, update, delete
    std::uint64_t times = 1;  // step
    Duration duration{};      // wait
};

// The server's half of one step. A repeat has many actions, and a client-side step none.
struct Cue {
    std::string text;  // for the log, with what is skipped
    std::vector<Action> actions{};
};

struct Script {
    std::vector<Cue> cues;
    Catalog catalog;
};

// Works every write out beforehand, so that discovery is whole from the first request and a bad
// step is reported before any client has begun. Throws InputError or Refusal, with file and line.
Script serverSide(const Scenario& scenario, std::string_view client);

}  // namespace informer_sim::serve
