#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "sim/scenario/scenario.hpp"

namespace informer_sim {

// One scenario under one client.
struct TestCase {
    std::string file;
    std::string client{};  // empty if the file is malformed
    std::string title{};
    std::vector<std::string> problems{};  // each starts with a file's name, and may have more lines
    std::vector<std::string> notes{};
    bool malformed = false;  // it could not be read or run to its end
    bool updated = false;
    std::chrono::duration<double> took{};

    bool passed() const { return problems.empty(); }
};

// The scenario files under a folder, in order of name. Hidden files and folders are left out. Throws InputError.
std::vector<std::string> scenariosUnder(const std::string& folder);

// Runs a scenario under a client, its own if empty. `key` is the one that it was graded against, if any.
TestCase runCase(const Scenario& scenario, std::string_view client, const Scenario* key);

}  // namespace informer_sim
