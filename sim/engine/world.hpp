#pragma once

#include "core/cache/informer.hpp"
#include "core/invariants/audit.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/server/server.hpp"

namespace informer_sim {

// The wire between the server and one informer.
struct Link {
    Fifo<WatchEvent> waiting;  // in the open watch
    bool bookmarks = false;    // the open watch asked for them
    bool outage = false;
    std::uint64_t staleBy = 0;  // how far the server lags for the next list that accepts any version
};

// One informer, and what the script has done around it.
struct Participant {
    Name name;
    const Filter* filter;  // the scenario's
    Informer informer;
    Link link{};
    Pauses pauses{};

    bool watching() const { return informer.reflector().watching(); }
};

// Everything that a script acts on. It is a value: copy it, with its Audit, to try another future.
// The scenario must outlive it.
struct World {
    // Defines the informers, as step 0.
    World(const Scenario& scenario, const Profile& profile, std::span<const JsonPath> paths, Audit& audit);

    // Stores a planned write and sends it down the open watches.
    void commit(const Write& write, const Trace& trace);
    // Lets a started informer list and watch, if it must and can.
    void connect(Participant& who, const Trace& trace);
    void endWatch(Participant& who, WatchEnd how, const Trace& trace);
    static void send(Participant& who, WatchEvent event, const Trace& trace);

    // One move of a stage, paused or not, as one transaction. False if it has no work. For handlers it
    // is one call to each that `chosen` accepts and has one waiting.
    static bool move(Participant& who, Stage stage, Audit& audit, const std::function<bool(Name)>& chosen = {});
    // Moves the stages that are not paused, downstream first, until nothing can move.
    void settle(Audit& audit);

    // The earliest resync tick, and whose it is.
    Participant* nextToTick();
    void setClock(Duration time, const Trace& trace);

    Server server;
    std::vector<Participant> participants;
    Duration now{};
};

}  // namespace informer_sim
