#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace informer_sim {

// One hop of a JSONPath.
struct PathSegment {
    enum class Type : std::uint8_t { Field, Element, Slice, Every, Filter };
    enum class Test : std::uint8_t { Exists, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

    Type type = Type::Field;
    std::string field{};
    std::int64_t first = 0;  // negative counts from the end
    std::optional<std::int64_t> last{};

    // [?(@.subject TEST operand)]
    std::vector<PathSegment> subject{};
    Test test = Test::Exists;
    std::string operand{};
    bool quoted = false;
};

using Path = std::vector<PathSegment>;

// A parsed JSONPath template: text, {paths} and {range}...{end} blocks.
struct PathTemplate {
    struct Part {
        enum class Type : std::uint8_t { Text, Lookup, Range };
        Type type = Type::Text;
        std::string text{};
        Path path{};
        std::vector<Part> body{};
    };
    std::vector<Part> parts;

    static PathTemplate parse(std::string_view text);  // throws InputError
};

}  // namespace informer_sim
