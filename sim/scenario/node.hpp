#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/object/errors.hpp"

namespace informer_sim {

// Bad input at a line. Whoever knows the file's name turns it into a plain InputError that starts with both.
struct LineError : InputError {
    LineError(std::size_t where, const std::string& cause) : InputError(cause), line(where) {}
    InputError inFile(std::string_view file) const;
    std::size_t line;
};

// A YAML or JSON value that remembers where it was typed.
struct Node {
    enum class Type : std::uint8_t { Null, Boolean, Number, String, List, Map };

    Type type = Type::Null;
    std::string text{};         // a scalar as typed
    std::vector<Node> items{};  // a list's elements or a map's values
    std::string key{};          // set on the values of a map
    std::uint32_t line = 0;     // from 1; for the value of a map, its key's line
    std::uint32_t begin = 0;    // the value's extent in the text, in characters
    std::uint32_t end = 0;

    static Node string(std::string text) { return {.type = Type::String, .text = std::move(text)}; }
    static Node number(std::uint64_t value) { return {.type = Type::Number, .text = std::to_string(value)}; }
    static Node boolean(bool value) { return {.type = Type::Boolean, .text = value ? "true" : "false"}; }
    // A field's key as a value of its own, on the same line.
    static Node named(const Node& field) { return {.type = Type::String, .text = field.key, .line = field.line}; }
    static Node list() { return {.type = Type::List}; }
    static Node strings(const std::vector<std::string>& texts);
    static Node map() { return {.type = Type::Map}; }

    bool isNull() const { return type == Type::Null; }
    bool isList() const { return type == Type::List; }
    bool isMap() const { return type == Type::Map; }
    bool isScalar() const { return !isList() && !isMap(); }

    const Node* find(std::string_view field) const;
    void add(std::string field, Node value);

    // Each throws LineError, naming the field, if the value is of another sort. An empty value counts
    // as an empty list or map, and any other scalar as the text that was typed.
    const std::string& asText() const;
    bool asBoolean() const;
    std::uint64_t asCount() const;
    const std::vector<Node>& asList() const;
    const std::vector<Node>& asMap() const;
    std::vector<std::string> asTexts() const;
    // Refuses a field that is not known, suggesting the nearest.
    void allowOnly(const std::vector<std::string>& fields, std::string_view what) const;
    [[noreturn]] void fail(const std::string& cause) const { throw LineError(line, cause); }

    // Runs a parser of some small language on this scalar, and puts the line on its errors.
    template <typename Parse>
    auto parsedBy(const Parse& parse) const -> decltype(parse(text)) {
        const std::string& typed = asText();
        try {
            return parse(typed);
        } catch (const InputError& error) {
            fail(error.what());
        }
    }

    std::string toJson() const;
    std::string toFlow() const;  // YAML on one line
};

// Equal in type and content, wherever they were typed. The order of a map's fields does not count.
bool sameValue(const Node& a, const Node& b);

// What YAML 1.2 makes of a scalar that has no quotes.
Node::Type plainScalarType(std::string_view text);

}  // namespace informer_sim
