#include <array>
#include <cstdint>
#include <cstring>

#include "sim/capture/framing.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";

constexpr auto bracketSteps = [] {
    std::array<std::int8_t, 256> steps{};
    steps['{'] = steps['['] = 1;
    steps['}'] = steps[']'] = -1;
    return steps;
}();

// Finds where values end, and checks only the punctuation between them: the decoder parses every value.
class JsonFramer {
public:
    JsonFramer(Window& window, Decoder& decoder) : window_(window), decoder_(decoder) {}

    void all() {
        while (skipSpace()) {
            // Files get joined with `cat`, and with YAML's separator.
            if (skip(utf8Mark) || skip("---") || eventLine()) continue;
            start_ = line_;
            insideList_ = window_.startsWith("[");
            indented_ = window_.startsWith("{\n") || window_.startsWith("{\r");
            try {
                insideList_ ? sequence('[', ']', [&] { document(); }) : document();
            } catch (const InputEnded&) {
                // A line with its line break was written whole.
                if (!insideList_ && !indented_ && line_ > start_) unclosed();
                return decoder_.cut(start_, insideList_);
            }
        }
    }

private:
    struct InputEnded : std::exception {};

    [[noreturn]] void fail(const std::string& cause) const { throw LineError(line_, "invalid JSON: " + cause); }
    [[noreturn]] void unclosed() const {
        throw LineError(start_, "invalid JSON: the object that starts here is never closed");
    }

    bool skip(std::string_view word) {
        if (!window_.startsWith(word)) return false;
        window_.consume(word.size());
        return true;
    }

    // False at the end of the input.
    bool skipSpace() {
        while (!window_.text().empty() || window_.extend()) {
            const char letter = window_.text().front();
            if (letter > ' ' || jsonSpace.find(letter) == std::string_view::npos) return true;
            line_ += letter == '\n' ? 1 : 0;
            window_.consume(1);
        }
        return false;
    }

    char peek() {
        if (!skipSpace()) throw InputEnded();
        return window_.text().front();
    }

    void expect(char letter) {
        if (peek() != letter) fail(std::string("expected ") + letter);
        window_.consume(1);
    }

    // Nearly all of a long capture is such lines, and finding a line's end is far quicker than matching brackets.
    bool eventLine() {
        const std::size_t end = window_.text().find('\n');
        if (end == std::string_view::npos || !decoder_.eventLine(window_.text().substr(0, end), line_)) return false;
        window_.consume(end);
        return true;
    }

    template <typename Each>
    void sequence(char open, char close, const Each& each) {
        expect(open);
        for (bool first = true; peek() != close; first = false) {
            if (!first) expect(',');
            each();
        }
        window_.consume(1);
    }

    void document() {
        if (peek() != '{') fail("expected the { of a list, an event or an object");
        Document document{.line = line_, .rest = "{"};
        sequence('{', '}', [&] { member(document); });
        document.rest += '}';
        decoder_.document(std::move(document));
    }

    void member(Document& document) {
        if (peek() != '"') fail("expected a field's name in double quotes");
        const std::string name(value());
        expect(':');
        if (name == R"("items")" && peek() == '[') {
            insideList_ = document.hasItems = true;
            sequence('[', ']', [&] { item(); });
        } else if (name == R"("object")" && peek() == '{' && document.object.empty()) {
            document.object = value();
        } else {
            document.rest.append(document.rest.size() > 1 ? "," : "").append(name).append(":").append(value());
            limitObjectSize(document.rest.size(), document.line);
        }
    }

    void item() {
        const std::size_t lead = window_.text().find_first_not_of(jsonSpace);
        const std::string indent(window_.text().substr(0, lead == std::string_view::npos ? 0 : lead));
        peek();
        if (guessedItem(indent)) return;
        const std::size_t line = line_;
        decoder_.item(std::string(value()), line);
    }

    // The next item most likely starts as this one does, and searching for that is far quicker than matching
    // brackets. A wrong guess does no harm: only the whole item can be valid JSON.
    bool guessedItem(const std::string& indent) {
        constexpr std::size_t longestOpening = 64;
        constexpr std::size_t mostWrongGuesses = 100;
        const std::string_view text = window_.text();
        const std::size_t colon = text.substr(0, longestOpening).find(':');
        if (colon == std::string_view::npos || wrongGuesses_ > mostWrongGuesses) return false;
        const std::string next = ("," + indent).append(text.substr(0, colon + 1));
        const auto* end = static_cast<const char*>(memmem(text.data(), text.size(), next.data(), next.size()));
        if (end == nullptr) return false;
        const std::string_view item = text.substr(0, static_cast<std::size_t>(end - text.data()));
        try {
            decoder_.item(std::string(item), line_);
        } catch (const LineError&) {
            ++wrongGuesses_;
            return false;
        }
        for (std::size_t at = item.find('\n'); at != std::string_view::npos; at = item.find('\n', at + 1)) ++line_;
        window_.consume(item.size());
        return true;
    }

    // The next value's text, valid until the next read.
    std::string_view value() {
        const char first = peek();
        const std::size_t size = first == '{' || first == '[' || first == '"' ? enclosedSize() : wordSize();
        const std::string_view text = window_.text().substr(0, size);
        window_.consume(size);
        return text;
    }

    void extendValue(std::size_t line) {
        limitObjectSize(window_.text().size(), line);
        if (!window_.extend()) throw InputEnded();
    }

    std::size_t wordSize() {
        for (std::size_t from = 0;; extendValue(line_)) {
            const std::size_t end = window_.text().find_first_of(",]} \t\r\n", from);
            if (end != std::string_view::npos) return end;
            from = window_.text().size();
        }
    }

    // Quotes and brackets come too often for branches on them to be predicted, so they are counted.
    std::size_t enclosedSize() {
        const std::size_t line = line_;
        std::int64_t depth = 0;
        std::int64_t inString = 0;
        for (std::size_t at = 0;; extendValue(line)) {
            for (std::string_view text = window_.text(); at < text.size(); ++at) {
                const auto letter = static_cast<unsigned char>(text[at]);
                if (letter == '\\') [[unlikely]] {
                    ++at;
                } else if (letter == '\n') [[unlikely]] {
                    lineBreak(at, inString != 0, line);
                    text = window_.text();
                } else {
                    inString ^= static_cast<std::int64_t>(letter == '"');
                    depth += bracketSteps[letter] & (inString - 1);
                    if ((depth | inString) == 0) return at + 1;
                }
            }
        }
    }

    // A broken line must not swallow the good ones after it, and then pass for a cut at the end.
    void lineBreak(std::size_t at, bool inString, std::size_t valueLine) {
        if (inString) fail("the line ends inside a string");
        ++line_;
        if (at + 1 == window_.text().size()) extendValue(valueLine);
        const std::string_view text = window_.text();
        const std::string_view next = text.substr(at + 1);
        if (next.starts_with('{')) {
            const char before = text[text.find_last_not_of(jsonSpace, at)];
            if (before != ',' && before != '[' && before != ':') unclosed();
        }
        if (next.starts_with('}')) indented_ = false;
    }

    Window& window_;
    Decoder& decoder_;
    std::size_t line_ = 1;
    std::size_t wrongGuesses_ = 0;
    // About the current top-level value:
    std::size_t start_ = 1;
    bool insideList_ = false;
    bool indented_ = false;  // it runs over lines by design, and has not yet closed at the margin
};

}  // namespace

void frameJson(Window& window, Decoder& decoder) { JsonFramer(window, decoder).all(); }

}  // namespace informer_sim
