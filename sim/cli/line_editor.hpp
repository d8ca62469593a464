#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace informer_sim {

// Reads commands from the terminal, with editing and recall.
class LineEditor {
public:
    LineEditor();
    ~LineEditor();

    // The next line, split into words as a shell would. Nothing at the end of input. Throws InputError for an open
    // quote.
    std::optional<std::vector<std::string>> read(std::string prompt);

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

}  // namespace informer_sim
