#pragma once

#include <map>
#include <string>

namespace informer_sim {

// The list of lessons, exercises and bugs that `play` opens with.
std::string liveIndex();

// The whole course as files, by their paths in its folder. Throws EnvironmentError if Graphviz is missing.
std::map<std::string, std::string> courseFiles();

}  // namespace informer_sim
