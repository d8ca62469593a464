#include "core/object/selector.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/object/containers.hpp"
#include "core/object/dom.hpp"
#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim {
namespace {

using Operator = Selector::Operator;
using Requirement = Selector::Requirement;

class SelectorParser {
public:
    SelectorParser(std::string_view text, bool onLabels) : whole_(text), rest_(text), onLabels_(onLabels) {}

    std::vector<Requirement> parse() {
        std::vector<Requirement> requirements;
        if (atEnd()) return requirements;
        requirements.push_back(requirement());
        while (take(",")) requirements.push_back(requirement());
        if (!atEnd()) fail(fmt::format("unexpected \"{}\"", rest_));
        return requirements;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("bad {} selector \"{}\": {}", onLabels_ ? "label" : "field", whole_, cause));
    }

    bool atEnd() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n")));
        return rest_.empty();
    }

    bool take(std::string_view sign) {
        if (atEnd() || !rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    std::string word() {
        if (atEnd()) return {};
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(" \t\r\n,=!()<>"));
        if (taken.find_first_of("\"':") != std::string_view::npos) fail("write key=value, with no quotes or colon");
        rest_.remove_prefix(taken.size());
        return std::string(taken);
    }

    // A field's value runs to the next comma, and may escape one with a backslash.
    std::string fieldValue() {
        std::string value;
        for (; !rest_.empty() && rest_.front() != ','; rest_.remove_prefix(1)) {
            if (rest_.front() == '\\' && rest_.size() > 1) rest_.remove_prefix(1);
            value += rest_.front();
        }
        return value;
    }

    std::vector<std::string> valueSet() {
        if (!take("(")) fail("expected ( after in or notin");
        std::vector<std::string> values{word()};
        while (take(",")) values.push_back(word());
        if (!take(")")) fail("expected )");
        return values;
    }

    Requirement requirement() {
        const bool negated = onLabels_ && take("!");
        std::string key = word();
        if (key.empty()) fail("a key is missing");
        if (negated) return {key, Operator::Absent, {}};
        if (take("!=")) return {key, Operator::NotIn, {onLabels_ ? word() : fieldValue()}};
        if (take("==") || take("=")) return {key, Operator::In, {onLabels_ ? word() : fieldValue()}};
        if (!onLabels_) fail("only =, == and != compare fields");
        if (take("notin")) return {key, Operator::NotIn, valueSet()};
        if (take("in")) return {key, Operator::In, valueSet()};
        const bool greater = take(">");
        if (!greater && !take("<")) return {key, Operator::Exists, {}};
        std::string bound = word();
        if (!parseNumber<std::int64_t>(bound)) fail("< and > take a whole number");
        return {key, greater ? Operator::Greater : Operator::Less, {bound}};
    }

    std::string_view whole_;
    std::string_view rest_;
    bool onLabels_;
};

std::optional<std::string> labelOf(const Element& root, const std::string& key) {
    Element value;
    if (root["metadata"]["labels"][key].get(value) != simdjson::SUCCESS || value.is_null()) return std::nullopt;
    return scalarText(value);
}

std::string fieldOf(const Element& root, const std::string& path) {
    std::string pointer = "/" + path;
    std::replace(pointer.begin(), pointer.end(), '.', '/');
    Element value;
    return root.at_pointer(pointer).get(value) == simdjson::SUCCESS && !value.is_null() ? scalarText(value) : "";
}

bool holds(const Requirement& requirement, const std::optional<std::string>& value) {
    switch (requirement.op) {
        case Operator::In: return value && contains(requirement.values, *value);
        case Operator::NotIn: return !value || !contains(requirement.values, *value);
        case Operator::Exists: return value.has_value();
        case Operator::Absent: return !value;
        default: break;
    }
    const auto number = parseNumber<std::int64_t>(value.value_or(""));
    const auto bound = parseNumber<std::int64_t>(requirement.values.front());
    return number && (requirement.op == Operator::Greater ? number > bound : number < bound);
}

}  // namespace

Selector Selector::labels(std::string_view text) {
    Selector selector;
    selector.requirements_ = SelectorParser(text, true).parse();
    selector.text_ = text;
    return selector;
}

Selector Selector::fields(std::string_view text) {
    Selector selector;
    selector.requirements_ = SelectorParser(text, false).parse();
    selector.text_ = text;
    selector.onLabels_ = false;
    return selector;
}

bool Selector::matches(const Object& object) const {
    if (empty()) return true;
    const Element root = parseDom(object.json());
    return std::all_of(requirements_.begin(), requirements_.end(), [&](const Requirement& requirement) {
        return holds(requirement, onLabels_ ? labelOf(root, requirement.key) : fieldOf(root, requirement.key));
    });
}

}  // namespace informer_sim
