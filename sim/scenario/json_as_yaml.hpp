#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/scenario/node.hpp"

namespace informer_sim {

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
