#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/cache/profile.hpp"
#include "core/cache/store.hpp"

namespace informer_sim {

// A read of the cache, by the names that scenarios and the command line use.
struct Query {
    std::string call;
    std::vector<std::string> args;
    Name via;  // the index that a Lister is built on, if not `namespace`
};

struct Answer {
    enum class Holds : std::uint8_t { Objects, Keys, Values, IndexNames };
    Holds holds = Holds::Objects;
    std::vector<Object> objects;  // for Objects; an element is null where the real client returns nil
    std::vector<Name> names;      // for the rest
    Footprints path;

    // `KEY@RV` or `null` for each object, or else the names.
    std::vector<std::string> lines() const;
};

struct QueryCall {
    std::string_view name;
    std::string_view arguments;  // as shown to people
    std::size_t fewest;
    std::size_t most;
    void (*run)(const Store&, const Profile&, const Query&, Answer&);
};

std::span<const QueryCall> queryCalls();

// Throws InputError for an unknown call or unfit arguments.
const QueryCall& validate(const Query& query);

// Also throws Refusal where the client would refuse.
Answer ask(const Store& store, const Profile& profile, const Query& query);

}  // namespace informer_sim
