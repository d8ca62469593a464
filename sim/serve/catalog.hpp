#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/object/containers.hpp"
#include "core/object/object.hpp"

namespace informer_sim::serve {

// Where one kind lives in the API.
struct Resource {
    Name kind;
    std::string apiVersion;  // v1, apps/v1
    std::string plural;
    bool namespaced = true;
    std::string shortName{};
    bool custom = false;

    std::string group() const;  // empty for the core group
};

// The kinds that are served: the usual built-in ones, so that a controller that watches more than
// the scenario writes still syncs, and whatever else the scenario names.
class Catalog {
public:
    Catalog();

    // An object settles its kind's apiVersion and, for a custom kind, its scope; a
    // CustomResourceDefinition settles all about the kind that it defines.
    void learn(Name kind, const Object& created);
    void learn(Name kind);

    const Resource* find(std::string_view apiVersion, std::string_view plural) const;
    // Whether a namespace is taken to exist: objects live in it, and the scenario writes no Namespace.
    bool implies(Name space) const;
    // The discovery document at a path such as /apis or /api/v1.
    std::optional<std::string> discovery(std::string_view path) const;

private:
    Resource& entryFor(Name kind);

    std::vector<Resource> resources_;
    std::vector<Name> settled_;
    NameSet spaces_{"default"};
};

}  // namespace informer_sim::serve
