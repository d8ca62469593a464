#pragma once

#include <optional>

#include "core/cache/delta.hpp"
#include "core/cache/profile.hpp"
#include "core/object/containers.hpp"

namespace informer_sim {

struct HandlerOptions {
    Name name;
    std::optional<Duration> resync{};  // the informer's if not given; zero for none
    std::uint8_t ignores = 0;          // bits from `ignore`
};

// One handler's end of the informer. Its buffer has no limit, so it can hold nobody else up.
struct Listener {
    Name name;
    HandlerOptions options;
    Duration period{};  // what the client made of the request
    Duration due{};
    bool marked = true;  // hears resyncs. Set from the start, even for a handler that wants none
    Fifo<Call> buffer{};
};

// All the handlers of one informer, and the rules for who hears a resync.
class Listeners {
public:
    Listeners(const Profile& profile, Duration informerPeriod)
        : profile_(profile), informerPeriod_(informerPeriod), checkPeriod_(informerPeriod) {}

    // Returns the trace for the calls that a late handler is owed. Throws Refusal if the name is in use.
    Trace add(const HandlerOptions& options, bool started, Duration now, const Trace& trace);
    // Registers every handler anew, with an empty buffer.
    void restart(Duration now, const Trace& trace);

    void tellAll(const Call& call, bool markedOnly, const Trace& trace);
    void tell(std::size_t listener, Call call, const Trace& trace);
    Call deliver(std::size_t listener, const Trace& trace);  // its buffer must not be empty

    // Marks exactly the handlers that are due. Returns the trace for a resync if there are any.
    std::optional<Trace> markDue(Duration now, const Trace& trace);
    Duration timerPeriod() const { return profile_.honoursHandlerPeriods ? checkPeriod_ : informerPeriod_; }

    const std::vector<Listener>& all() const { return listeners_; }
    void seeEdit(const Object& edited);

private:
    Profile profile_;
    Duration informerPeriod_;
    Duration checkPeriod_;  // the informer's period, lowered by handlers that came before the start
    std::vector<Listener> listeners_;
};

}  // namespace informer_sim
