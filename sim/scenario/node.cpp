#include "sim/scenario/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "core/object/containers.hpp"
#include "core/object/json_text.hpp"
#include "core/object/text.hpp"

namespace informer_sim {
namespace {

using Type = Node::Type;

bool allOf(std::string_view text, std::string_view allowed) {
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos;
}

// Nothing for a fraction, or for what needs more than 64 bits.
std::optional<std::int64_t> integerIn(std::string_view text) {
    int base = 10;
    if (text.starts_with("0x") || text.starts_with("0o")) base = text[1] == 'x' ? 16 : 8;
    const std::string_view digits = text.substr(base != 10 ? 2 : static_cast<std::size_t>(text.starts_with('+')));
    return parseNumber<std::int64_t>(digits, base);
}

bool isNumber(std::string_view text) {
    if (text.starts_with("+-") || text.starts_with("0x-") || text.starts_with("0o-")) return false;
    if (integerIn(text)) return true;
    if (!allOf(text, "0123456789+-.eE")) return false;
    if (text.starts_with('+')) text.remove_prefix(1);
    return parseNumber<double>(text).has_value();
}

// JSON has fewer ways to spell a number than YAML has.
std::string jsonNumber(std::string_view text) {
    if (const std::optional<std::int64_t> whole = integerIn(text)) return std::to_string(*whole);
    return fmt::format("{}", std::strtod(std::string(text).c_str(), nullptr));
}

bool needsNoQuotes(std::string_view text) {
    const auto harmless = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
               std::string_view("/._-@>= ").find(c) != std::string::npos;
    };
    return plainScalarType(text) == Type::String && std::isalnum(static_cast<unsigned char>(text.front())) != 0 &&
           text.back() != ' ' && std::all_of(text.begin(), text.end(), harmless);
}

void writeString(std::string_view text, bool json, std::string& out) {
    if (!json && needsNoQuotes(text)) {
        out += text;
    } else {
        appendQuoted(out, text);
    }
}

void write(const Node& node, bool json, std::string& out) {
    switch (node.type) {
        case Type::Null: out += "null"; return;
        case Type::Boolean: out += node.asBoolean() ? "true" : "false"; return;
        case Type::Number: out += json ? jsonNumber(node.text) : node.text; return;
        case Type::String: writeString(node.text, json, out); return;
        default: break;
    }
    out += node.isMap() ? '{' : '[';
    for (const Node& item : node.items) {
        if (&item != node.items.data()) out += json ? "," : ", ";
        if (node.isMap()) {
            writeString(item.key, json, out);
            out += json ? ":" : ": ";
        }
        write(item, json, out);
    }
    out += node.isMap() ? '}' : ']';
}

[[noreturn]] void wrongSort(const Node& node, std::string_view wanted) {
    constexpr std::size_t longestShown = 60;
    std::string found = node.isNull() ? "nothing" : node.toFlow();
    if (found.size() > longestShown) found = node.isScalar() ? "a long text" : "a list or mapping";
    const bool unquotedBraces = node.isMap() && node.items.size() == 1 && node.items.front().isNull();
    node.fail(fmt::format("{} must be {}, but is {}{}", node.key.empty() ? "this" : "\"" + node.key + "\"", wanted,
                          found, unquotedBraces ? "; YAML reads braces as a mapping, so quote this" : ""));
}

}  // namespace

InputError LineError::inFile(std::string_view file) const {
    return InputError{fmt::format("{}:{}: {}", file, line, what())};
}

Type plainScalarType(std::string_view text) {
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL") return Type::Null;
    for (const std::string_view word : {"true", "True", "TRUE", "false", "False", "FALSE"}) {
        if (text == word) return Type::Boolean;
    }
    return text.front() <= '9' && isNumber(text) ? Type::Number : Type::String;
}

Node Node::strings(const std::vector<std::string>& texts) {
    Node node = list();
    for (const std::string& each : texts) node.items.push_back(string(each));
    return node;
}

const Node* Node::find(std::string_view field) const {
    if (!isMap()) return nullptr;
    const auto found = std::find_if(items.begin(), items.end(), [&](const Node& item) { return item.key == field; });
    return found == items.end() ? nullptr : &*found;
}

void Node::add(std::string field, Node value) { items.emplace_back(std::move(value)).key = std::move(field); }

const std::string& Node::asText() const {
    if (!isScalar() || isNull()) wrongSort(*this, "text");
    return text;
}

bool Node::asBoolean() const {
    if (type != Type::Boolean) wrongSort(*this, "true or false");
    return text.front() == 't' || text.front() == 'T';
}

std::uint64_t Node::asCount() const {
    const auto count = parseNumber<std::uint64_t>(text);
    if (!count) wrongSort(*this, "a whole number, 0 or more");
    return *count;
}

const std::vector<Node>& Node::asList() const {
    if (!isList() && !isNull()) wrongSort(*this, "a list");
    return items;
}

const std::vector<Node>& Node::asMap() const {
    if (!isMap() && !isNull()) wrongSort(*this, "a mapping");
    return items;
}

std::vector<std::string> Node::asTexts() const {
    std::vector<std::string> texts;
    for (const Node& item : asList()) texts.push_back(item.asText());
    return texts;
}

void Node::allowOnly(const std::vector<std::string>& fields, std::string_view what) const {
    for (const Node& item : asMap()) {
        if (!contains(fields, item.key)) item.fail(unknownWord(what, item.key, fields));
    }
}

std::string Node::toJson() const {
    std::string out;
    write(*this, true, out);
    return out;
}

std::string Node::toFlow() const {
    std::string out;
    write(*this, false, out);
    return out;
}

bool sameValue(const Node& a, const Node& b) {
    if (a.type != b.type || a.items.size() != b.items.size()) return false;
    if (a.isScalar()) return a.text == b.text || (a.type != Type::String && a.toJson() == b.toJson());
    const auto sameField = [](const Node& x, const Node& y) { return x.key == y.key; };
    if (a.isList() || std::equal(a.items.begin(), a.items.end(), b.items.begin(), sameField)) {
        return std::equal(a.items.begin(), a.items.end(), b.items.begin(), sameValue);
    }
    std::unordered_map<std::string_view, const Node*> others;
    for (const Node& item : b.items) others.emplace(item.key, &item);
    return std::all_of(a.items.begin(), a.items.end(), [&](const Node& item) {
        const auto other = others.find(item.key);
        return other != others.end() && sameValue(item, *other->second);
    });
}

}  // namespace informer_sim
