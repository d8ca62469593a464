#pragma once

#if CATCH2_MAJOR >= 3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <string>
#include <vector>

namespace informer_sim {

using Texts = std::vector<std::string>;

}  // namespace informer_sim
