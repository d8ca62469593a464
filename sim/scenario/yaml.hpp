#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "sim/scenario/node.hpp"
#include "sim/scenario/window.hpp"

namespace informer_sim {

// Aliases can double a document at every line, so what they copy is bounded.
constexpr std::size_t maxAliasBytes = 64U << 20U;

// Reads YAML 1.2, and so JSON, one document at a time. Errors are LineErrors.
class YamlReader {
public:
    explicit YamlReader(ReadBytes read);
    explicit YamlReader(std::string_view text);  // the text must outlive the reader
    ~YamlReader();

    // The next document that is not empty, or nothing at the end.
    std::optional<Node> next();
    // The same, but the elements of the list in one top-level field are handed over as they are read, and not kept.
    std::optional<Node> next(std::string_view field, const std::function<void(const Node&)>& onElement);

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

// The one document in a text.
Node parseYaml(std::string_view text);

}  // namespace informer_sim
