#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace informer_sim {

// What the user gave us is wrong. Commands exit with 2.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The machine let us down: a disk, a port, a missing program. Commands exit with 3.
struct EnvironmentError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The simulated server or client says no, as the real one would.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The message for an object past maxObjectBytes.
std::string objectTooLarge();

// `unknown WHAT "given"`, then the nearest known word, or all of them if none is near.
std::string unknownWord(std::string_view what, std::string_view given, const std::vector<std::string>& known);

// The row of a table whose `name` is the given one. Throws InputError, with a suggestion, if none is.
template <typename Table>
const auto& rowNamed(const Table& table, std::string_view what, std::string_view given) {
    for (const auto& row : table) {
        if (std::string_view(row.name) == given) return row;
    }
    std::vector<std::string> known;
    known.reserve(table.size());
    for (const auto& row : table) known.emplace_back(std::string_view(row.name));
    throw InputError(unknownWord(what, given, known));
}

}  // namespace informer_sim
