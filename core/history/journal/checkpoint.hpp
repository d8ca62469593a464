#pragma once

#include <string>
#include <string_view>

#include "core/history/journal/format.hpp"
#include "core/history/state.hpp"

namespace informer_sim::journal {

// A checkpoint is a folded State, saved so that a reader need not fold from the start. It holds
// nothing that the changes do not, so one of another layout is simply passed over. Raise this number
// whenever State changes.
constexpr std::uint64_t checkpointLayout = 1;

// The ids under which a journal being written holds texts and objects.
class Ids {
public:
    virtual ~Ids() = default;
    virtual std::uint64_t idOf(Name name) = 0;
    virtual BodyFacts factsOf(const Object& object) = 0;
};

// The way back, for a journal being read.
class Referents {
public:
    virtual ~Referents() = default;
    virtual Name name(std::uint64_t id) = 0;
    virtual Object object(const BodyFacts& facts) = 0;
};

// Roughly how many objects a checkpoint of this state would list.
std::size_t checkpointSize(const State& state);
std::string saveCheckpoint(const State& state, Ids& ids);
// Throws InputError if the bytes make no sense.
State loadCheckpoint(std::string_view bytes, const Profile& profile, Referents& referents);

}  // namespace informer_sim::journal
