#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace informer_sim {

// The whole of a file, or of standard input for "-". Throws InputError.
std::string readFile(const std::string& path);

// Throws InputError if the output is one of the inputs, by any name.
void refuseToOverwriteInput(const std::filesystem::path& output, const std::vector<std::string>& inputs);
// The same, and also if it is a journal, which may be the only record of a cluster.
void refuseToOverwrite(const std::filesystem::path& output, const std::vector<std::string>& inputs);

// Replaces a file in one step, so that it is never seen half written. Throws EnvironmentError.
void writeFile(const std::filesystem::path& path, std::string_view content);

}  // namespace informer_sim
