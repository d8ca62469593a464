#include "core/object/path_template.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

using Part = PathTemplate::Part;
using Test = PathSegment::Test;
using Type = PathSegment::Type;

class PathParser {
public:
    explicit PathParser(std::string_view text) : whole_(text), rest_(text) {}

    std::vector<Part> parse() {
        constexpr std::size_t longest = 1000;
        if (whole_.size() > longest) throw InputError("a JSONPath is longer than the limit of 1000 bytes");
        std::vector<Part> parts;
        if (whole_.find('{') != std::string_view::npos) {
            parts = partsUntilEnd(false);
        } else {
            parts.push_back({.type = Part::Type::Lookup, .path = path()});
            if (!rest_.empty()) fail(fmt::format("unexpected \"{}\"", rest_));
        }
        return parts;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("bad JSONPath \"{}\": {}", whole_, cause));
    }

    bool take(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    std::string_view takeUntil(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipSpaces() {
        while (take(" ") || take("\n")) {
        }
    }

    void require(std::string_view word) {
        skipSpaces();
        if (!take(word)) fail(fmt::format("expected \"{}\" at character {}", word, whole_.size() - rest_.size() + 1));
    }

    bool atQuote() const { return rest_.starts_with('"') || rest_.starts_with('\''); }

    // Reads up to one of `stops`; a backslash makes the next character plain.
    std::string escapedUntil(std::string_view stops, bool controls) {
        std::string text;
        while (!rest_.empty() && stops.find(rest_.front()) == std::string_view::npos) {
            const bool escaped = take("\\");
            if (rest_.empty()) fail("it ends in a backslash");
            char letter = rest_.front();
            rest_.remove_prefix(1);
            if (escaped && controls && letter == 'n') letter = '\n';
            if (escaped && controls && letter == 't') letter = '\t';
            text += letter;
        }
        return text;
    }

    std::string quotedText() {
        const std::string_view quote = rest_.substr(0, 1);
        rest_.remove_prefix(1);
        std::string text = escapedUntil(quote, true);
        require(quote);
        return text;
    }

    std::vector<Part> partsUntilEnd(bool inRange) {
        std::vector<Part> parts;
        while (!rest_.empty()) {
            if (!take("{")) {
                parts.push_back({.text = std::string(takeUntil("{"))});
                continue;
            }
            skipSpaces();
            if (take("end")) {
                if (!inRange) fail("{end} has no {range}");
                require("}");
                return parts;
            }
            Part part;
            if (atQuote()) {
                part.text = quotedText();
            } else {
                part.type = take("range ") ? Part::Type::Range : Part::Type::Lookup;
                part.path = path();
            }
            require("}");
            if (part.type == Part::Type::Range) part.body = partsUntilEnd(true);
            parts.push_back(std::move(part));
        }
        if (inRange) fail("{range} has no {end}");
        return parts;
    }

    Path path() {
        skipSpaces();
        const bool rooted = take("$") || take("@");
        if (!rooted && !rest_.starts_with('.') && !rest_.starts_with('[')) {
            fail("a path starts with a dot, as in .spec.nodeName");
        }
        Path segments;
        while (true) {
            if (take("..")) fail("recursive descent (..) is not supported; spell the path out");
            if (take(".*")) {
                segments.push_back({.type = Type::Every});
            } else if (take(".")) {
                std::string field = escapedUntil(".[]{}()=!<>, \n", false);
                if (!field.empty()) segments.push_back({.field = std::move(field)});
            } else if (take("[")) {
                segments.push_back(subscript());
                require("]");
            } else {
                skipSpaces();
                return segments;
            }
        }
    }

    std::optional<std::int64_t> number() {
        std::int32_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc()) return std::nullopt;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    PathSegment subscript() {
        skipSpaces();
        if (take("*")) return {.type = Type::Every};
        if (take("?(")) return filter();
        if (atQuote()) return {.field = quotedText()};
        const auto first = number();
        if (take(":")) return {.type = Type::Slice, .first = first.value_or(0), .last = number()};
        if (!first) fail("brackets hold a number, *, a quoted field or ?(...)");
        return {.type = Type::Element, .first = *first};
    }

    PathSegment filter() {
        static constexpr std::array<std::pair<std::string_view, Test>, 6> tests{{{"==", Test::Equal},
                                                                                 {"!=", Test::NotEqual},
                                                                                 {"<=", Test::LessOrEqual},
                                                                                 {">=", Test::GreaterOrEqual},
                                                                                 {"<", Test::Less},
                                                                                 {">", Test::Greater}}};
        PathSegment segment{.type = Type::Filter, .subject = path()};
        for (const auto& [sign, test] : tests) {
            if (!take(sign)) continue;
            skipSpaces();
            segment.test = test;
            segment.quoted = atQuote();
            segment.operand = segment.quoted ? quotedText() : std::string(takeUntil(") "));
            const bool literal =
                segment.operand == "true" || segment.operand == "false" ||
                (!segment.operand.empty() && segment.operand.find_first_not_of("-.0123456789") == std::string::npos);
            if (!segment.quoted && !literal) fail(fmt::format("put quotes around \"{}\"", segment.operand));
            break;
        }
        require(")");
        return segment;
    }

    std::string_view whole_;
    std::string_view rest_;
};

}  // namespace

PathTemplate PathTemplate::parse(std::string_view text) { return {PathParser(text).parse()}; }

}  // namespace informer_sim
