#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/scenario/node.hpp"

namespace informer_sim {

// Hands out a text piece by piece, as a stream would. The text must outlive the result.
std::function<std::size_t(std::span<char>)> readerOf(std::string_view text);

// UTF-8 for a text that starts with UTF-16's byte-order mark, as PowerShell writes it. Any other
// text comes back as it is. Throws LineError.
std::string asUtf8(std::string text);

// For the end of a message about a line: a character there, or on the line before, that only looks
// like YAML's syntax. Empty if there is none.
std::string lookalikeNote(std::string_view text, std::size_t line);

// JSON is YAML, except that libyaml refuses surrogate pairs, and refuses or folds a few raw characters.
// This respells those in a text that starts with a brace, and leaves any other text alone.
class JsonAsYaml {
public:
    explicit JsonAsYaml(std::string_view text);  // the text must outlive this

    std::string_view text() const { return shifts_.empty() ? original_ : respelled_; }
    // Makes the extents of what was parsed from `text()` point into the original.
    void restoreExtents(Node& node) const;

private:
    struct Shift {
        std::int64_t from;  // a place in the respelled text, in characters
        std::int64_t by;    // what to add to places from there on
    };

    std::string_view original_;
    std::string respelled_;
    std::vector<Shift> shifts_;
};

}  // namespace informer_sim
