#include "sim/scenario/yaml.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/object/object.hpp"
#include "sim/scenario/json_as_yaml.hpp"

namespace informer_sim {
namespace {

// libyaml says what its grammar wanted. This says what the author should do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> yamlAdvice{{
    {"expected alphabetic", "if a value holds * or starts with &, quote this"},
    {"expected ','", "if a value holds [ ] or { }, quote this"},
    {"cannot start any token",
     "indent with spaces, not tabs, remove any ``` fence, and quote a value that starts with @ or %"},
    {"mapping values are not allowed", "check the indentation, and quote a value that holds \": \""},
    {"expected key", "check the indentation; if a value starts with {, [ or a quote, quote all of it"},
    {"expected '-'", "check the indentation"},
    {"unknown escape", "put single quotes around a value that holds a backslash"},
    {"invalid Unicode character escape", "write the character itself"},
}};

std::string_view view(const yaml_char_t* text) {
    return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

std::size_t weight(const Node& node) {
    std::size_t bytes = sizeof(Node) + node.text.size() + node.key.size();
    for (const Node& item : node.items) bytes += weight(item);
    return bytes;
}

std::size_t height(const Node& node) {
    std::size_t below = 0;
    for (const Node& item : node.items) below = std::max(below, height(item));
    return below + 1;
}

void refuseDuplicateKeys(const Node& map) {
    if (map.items.size() < 2) return;
    std::vector<const Node*> fields;
    fields.reserve(map.items.size());
    for (const Node& item : map.items) fields.push_back(&item);
    std::sort(fields.begin(), fields.end(), [](auto a, auto b) { return std::tie(a->key, a) < std::tie(b->key, b); });
    const auto twice =
        std::adjacent_find(fields.begin(), fields.end(), [](auto a, auto b) { return a->key == b->key; });
    if (twice == fields.end()) return;
    twice[1]->fail(fmt::format("duplicate key \"{}\", first used on line {}", twice[0]->key, twice[0]->line));
}

// kubectl honours merge keys, so manifests use them.
void mergeInto(Node& map, const std::vector<Node>& sources) {
    std::set<std::string_view> present;
    for (const Node& field : map.items) present.insert(field.key);
    std::vector<Node> added;
    for (const Node& source : sources) {
        for (const Node& field : source.asMap()) {
            if (present.insert(field.key).second) added.push_back(field);
        }
    }
    map.items.insert(map.items.begin(), added.begin(), added.end());
}

}  // namespace

class YamlReader::Parser {
public:
    explicit Parser(ReadBytes read) : read_(std::move(read)) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        yaml_parser_set_input(&parser_, fill, this);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    std::optional<Node> next(std::string_view field, const std::function<void(const Node&)>& onElement) {
        streamedField_ = field;
        onElement_ = onElement;
        while (event_.type != YAML_STREAM_END_EVENT) {
            if (advance() != YAML_DOCUMENT_START_EVENT) continue;
            anchors_.clear();
            copied_ = 0;
            advance();
            if (Node document = value(1); !document.isNull()) return document;
        }
        return std::nullopt;
    }

private:
    // An exception must not cross the C library.
    static int fill(void* self, unsigned char* buffer, std::size_t size, std::size_t* count) {
        auto& parser = *static_cast<Parser*>(self);
        try {
            *count = parser.read_({reinterpret_cast<char*>(buffer), size});
            return 1;
        } catch (...) {
            parser.readError_ = std::current_exception();
            return 0;
        }
    }

    yaml_event_type_t advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
        if (readError_) std::rethrow_exception(readError_);
        if (parser_.problem == nullptr) throw std::bad_alloc();
        const std::string_view problem = parser_.problem;
        if (parser_.error == YAML_READER_ERROR) {
            // The text is decoded ahead of the parser, and the bad byte follows what is decoded.
            const auto ahead = static_cast<std::size_t>(std::count(parser_.buffer.pointer, parser_.buffer.last, '\n'));
            throw LineError(parser_.mark.line + ahead + 1, fmt::format("{}; save the file as UTF-8 text", problem));
        }
        std::string cause = fmt::format("invalid YAML: {}", problem);
        if (parser_.context != nullptr && parser_.context_mark.line != parser_.problem_mark.line) {
            cause += fmt::format(" {} that starts on line {}", parser_.context, parser_.context_mark.line + 1);
        }
        for (const auto& [symptom, advice] : yamlAdvice) {
            if (problem.find(symptom) != std::string_view::npos) cause += fmt::format("; {}", advice);
        }
        throw LineError(parser_.problem_mark.line + 1, cause);
    }

    void charge(const Node& node) {
        copied_ += weight(node);
        if (copied_ <= maxAliasBytes) return;
        throw LineError(event_.start_mark.line + 1,
                        fmt::format("aliases expand past the limit of {} MiB", maxAliasBytes >> 20U));
    }

    // Starts at the value's first event and stops at its last.
    Node value(std::size_t depth) {
        Node node{.line = static_cast<std::uint32_t>(event_.start_mark.line + 1),
                  .begin = static_cast<std::uint32_t>(event_.start_mark.index)};
        std::string anchor;
        if (event_.type == YAML_ALIAS_EVENT) {
            const auto target = anchors_.find(view(event_.data.alias.anchor));
            if (target == anchors_.end()) node.fail("unknown alias; if this is text that starts with *, quote this");
            charge(target->second);
            depth += height(target->second);
            node = {target->second.type, target->second.text, target->second.items, {}, node.line, node.begin};
        }
        if (depth > maxNesting) node.fail(fmt::format("nested deeper than the limit of {} levels", maxNesting));

        if (event_.type == YAML_SCALAR_EVENT) {
            const auto& scalar = event_.data.scalar;
            anchor = view(scalar.anchor);
            node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
            const std::string_view tag = view(scalar.tag);
            // Unquoted, the selector `!tier` would be a tag on nothing, and match everything.
            if (tag.starts_with('!')) node.fail(fmt::format("YAML reads {} as a tag: quote this", tag));
            const bool typed = tag.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE : tag != YAML_STR_TAG;
            node.type = typed ? plainScalarType(node.text) : Node::Type::String;
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = view(event_.data.sequence_start.anchor);
            node.type = Node::Type::List;
            while (advance() != YAML_SEQUENCE_END_EVENT) node.items.push_back(value(depth + 1));
        } else if (event_.type == YAML_MAPPING_START_EVENT) {
            anchor = view(event_.data.mapping_start.anchor);
            readFields(node, depth);
        }

        // A block collection's end event lies at the next token, past any comments.
        const bool block = !node.items.empty() && event_.start_mark.index == event_.end_mark.index;
        node.end = block ? node.items.back().end : static_cast<std::uint32_t>(event_.end_mark.index);
        if (!anchor.empty()) {
            charge(node);
            anchors_[anchor] = node;
        }
        return node;
    }

    Node streamedList() {
        while (advance() != YAML_SEQUENCE_END_EVENT) onElement_(value(3));
        return Node::list();
    }

    void readFields(Node& map, std::size_t depth) {
        map.type = Node::Type::Map;
        std::vector<Node> merged;
        while (advance() != YAML_MAPPING_END_EVENT) {
            Node key = value(depth + 1);
            if (!key.isScalar()) key.fail("a key must be text; if this value starts with { or [, quote this");
            advance();
            const bool streams = depth == 1 && onElement_ && key.text == streamedField_;
            Node field = streams && event_.type == YAML_SEQUENCE_START_EVENT ? streamedList() : value(depth + 1);
            field.line = key.line;
            const bool quoted = key.end - key.begin != key.text.size();
            if (key.text != "<<" || quoted) {
                map.add(std::move(key.text), std::move(field));
            } else if (field.isList()) {
                merged.insert(merged.end(), field.items.begin(), field.items.end());
            } else {
                merged.push_back(std::move(field));
            }
        }
        refuseDuplicateKeys(map);
        if (!merged.empty()) mergeInto(map, merged);
    }

    ReadBytes read_;
    std::string streamedField_;
    std::function<void(const Node&)> onElement_;
    std::exception_ptr readError_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::map<std::string, Node, std::less<>> anchors_;
    std::size_t copied_ = 0;
};

YamlReader::YamlReader(ReadBytes read) : parser_(std::make_unique<Parser>(std::move(read))) {}

YamlReader::YamlReader(std::string_view text) : YamlReader(readerOf(text)) {}

YamlReader::~YamlReader() = default;

std::optional<Node> YamlReader::next() { return parser_->next({}, {}); }

std::optional<Node> YamlReader::next(std::string_view field, const std::function<void(const Node&)>& onElement) {
    return parser_->next(field, onElement);
}

Node parseYaml(std::string_view text) {
    const JsonAsYaml respelled(text);
    YamlReader reader(respelled.text());
    std::optional<Node> document = reader.next();
    if (!document) throw LineError(1, "the file is empty");
    if (const std::optional<Node> second = reader.next())
        second->fail("a second YAML document starts here; expected one");
    respelled.restoreExtents(*document);
    return std::move(*document);
}

}  // namespace informer_sim
