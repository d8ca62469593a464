#pragma once

#include <string>
#include <vector>

#include "core/cache/profile.hpp"
#include "core/object/json_path.hpp"

namespace informer_sim {

// What is known about a run before its first Change.
struct RunInfo {
    bool imported = false;  // from a capture, so the server's side is unknown
    std::string title{};
    std::string about{};
    std::string sourceName{};  // the scenario's file name, or the captures'
    std::string sourceText{};  // the scenario as typed
    std::string client{clients().front().name};
    std::vector<std::string> bugs{};      // those that are switched on
    std::vector<std::string> checks{};    // the invariants to check
    std::vector<std::string> violates{};  // those that the scenario breaks on purpose
    std::vector<std::string> paths{};     // every index function's JSONPath

    std::vector<JsonPath> parsedPaths() const { return std::vector<JsonPath>(paths.begin(), paths.end()); }

    Profile profile() const {
        Profile result = clientNamed(client).profile;
        for (const std::string& bug : bugs) bugNamed(bug).switchOn(result);
        return result;
    }
};

}  // namespace informer_sim
