#pragma once

#include <span>

#include "sim/suite/cases.hpp"

namespace informer_sim {

std::size_t countFailed(std::span<const TestCase> cases);

// What failed or was updated, and then the line `N passed, N failed`. `verbose` lists the rest too.
std::string textReport(std::span<const TestCase> cases, bool verbose);
std::string jsonReport(std::span<const TestCase> cases);
std::string junitReport(std::span<const TestCase> cases);

}  // namespace informer_sim
