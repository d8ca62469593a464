#include <fmt/format.h>

#include "core/object/text.hpp"
#include "sim/scenario/steps.hpp"

namespace informer_sim {
namespace {

struct Counter {
    std::string name;
    std::uint64_t value = 0;
    std::optional<std::uint64_t> last{};  // if set, counts are filled in with their largest value up to this round
};

// Fills in ${name} and ${name%K}. Any other ${...} may belong to an inner repeat, and stays.
void fill(std::string& text, const Counter& counter, const Node& where) {
    for (std::size_t open = text.find("${"); open != std::string::npos; open = text.find("${", open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos) return;
        const std::string_view inside = std::string_view(text).substr(open + 2, close - open - 2);
        const std::size_t percent = inside.find('%');
        if (inside.substr(0, percent) != counter.name) continue;
        const bool largest = counter.last && (where.key == "repeat" || where.key == "times");
        std::uint64_t value = largest ? *counter.last : counter.value;
        if (percent != std::string_view::npos) {
            const std::uint64_t divisor = parseNumber<std::uint64_t>(inside.substr(percent + 1)).value_or(0);
            if (divisor == 0) {
                where.fail(fmt::format("in ${{{}}}, % needs a whole number above 0", inside));
            }
            value = largest ? std::min(value, divisor - 1) : value % divisor;
        }
        text.replace(open, close - open + 1, std::to_string(value));
    }
}

std::string counterName(const Node& repeat) {
    const Node* as = repeat.find("as");
    return as == nullptr ? "i" : as->asText();
}

void fill(Node& node, const Counter& counter) {
    fill(node.key, counter, node);
    fill(node.text, counter, node);
    // An inner repeat with a counter of the same name hides this one.
    const bool hides = node.find("repeat") != nullptr && counterName(node) == counter.name;
    for (Node& item : node.items) {
        if (!hides || item.key != "steps") fill(item, counter);
    }
}

// The repeat's own `informer` and `kind` are defaults for its steps.
void inherit(Node& inner, const Node& repeat) {
    for (const char* field : {"informer", "kind"}) {
        const Node* value = repeat.find(field);
        if (value == nullptr || inner.find(field) != nullptr || inner.isList()) continue;
        if (inner.isScalar())
            inner = {.type = Node::Type::Map, .items = {{.key = inner.text, .line = inner.line}}, .line = inner.line};
        inner.items.push_back(*value);
    }
}

void visitRound(const Step& repeat, const Counter& counter, const Scenario& scenario,
                const std::function<void(const Step&)>& visit) {
    for (Node inner : repeat.source.find("steps")->asList()) {
        fill(inner, counter);
        inherit(inner, repeat.source);
        visit(parseStep(std::move(inner), scenario));
    }
}

}  // namespace

void forEachRepeated(const Step& repeat, const Scenario& scenario, const std::function<void(const Step&)>& visit) {
    for (Counter counter{counterName(repeat.source)}; counter.value < repeat.count; ++counter.value) {
        visitRound(repeat, counter, scenario, visit);
    }
}

void forLongestRound(const Step& repeat, const Scenario& scenario, const std::function<void(const Step&)>& visit) {
    visitRound(repeat, {counterName(repeat.source), 0, std::max<std::uint64_t>(repeat.count, 1) - 1}, scenario, visit);
}

}  // namespace informer_sim
