#include "core/object/json_path.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/object/dom.hpp"
#include "core/object/errors.hpp"
#include "core/object/path_template.hpp"

namespace informer_sim {
namespace {

using Part = PathTemplate::Part;
using Segments = std::span<const PathSegment>;
using Test = PathSegment::Test;
using Type = PathSegment::Type;

void findMatches(const Element& node, Segments path, std::vector<Element>& matches);

bool passes(const Element& candidate, const PathSegment& filter) {
    std::vector<Element> subjects;
    findMatches(candidate, filter.subject, subjects);
    if (subjects.empty() || filter.test == Test::Exists) return !subjects.empty();
    const Element& subject = subjects.front();
    if (subject.is_string() != filter.quoted) return false;
    const std::partial_ordering order =
        subject.is_number() ? subject.get_double().value_unsafe() <=> std::strtod(filter.operand.c_str(), nullptr)
                            : scalarText(subject) <=> filter.operand;
    switch (filter.test) {
        case Test::Equal: return std::is_eq(order);
        case Test::NotEqual: return std::is_neq(order);
        case Test::Less: return std::is_lt(order);
        case Test::LessOrEqual: return std::is_lteq(order);
        case Test::Greater: return std::is_gt(order);
        default: return std::is_gteq(order);
    }
}

bool selectsField(const PathSegment& segment, std::string_view field) {
    return segment.type == Type::Every || (segment.type == Type::Field && segment.field == field);
}

bool selectsElement(const PathSegment& segment, const Element& element, std::int64_t place, std::size_t count) {
    const auto size = static_cast<std::int64_t>(count);
    const auto fromStart = [&](std::int64_t index) { return index < 0 ? index + size : index; };
    switch (segment.type) {
        case Type::Field: return false;
        case Type::Element: return place == fromStart(segment.first);
        case Type::Slice: return place >= fromStart(segment.first) && place < fromStart(segment.last.value_or(size));
        case Type::Filter: return passes(element, segment);
        default: return true;
    }
}

void findMatches(const Element& node, Segments path, std::vector<Element>& matches) {
    if (path.empty()) {
        matches.push_back(node);
    } else if (node.is_object()) {
        for (const auto [field, value] : simdjson::dom::object(node)) {
            if (!selectsField(path.front(), field)) continue;
            findMatches(value, path.subspan(1), matches);
            if (path.front().type == Type::Field) break;
        }
    } else if (node.is_array()) {
        const simdjson::dom::array elements(node);
        std::int64_t place = 0;
        for (const Element element : elements) {
            if (selectsElement(path.front(), element, place++, elements.size())) {
                findMatches(element, path.subspan(1), matches);
            }
        }
    }
}

// Prints parts as kubectl does, several matches with a space between. False if all were missing.
bool render(const Element& node, std::span<const Part> parts, std::string& text) {
    bool found = std::all_of(parts.begin(), parts.end(), [](const Part& p) { return p.type == Part::Type::Text; });
    std::vector<Element> matches;
    for (const Part& part : parts) {
        text += part.text;
        if (part.type == Part::Type::Text) continue;
        matches.clear();
        findMatches(node, part.path, matches);
        std::string_view separator;
        for (const Element& match : matches) {
            if (part.type == Part::Type::Range) {
                found = render(match, part.body, text) || found;
            } else if (!match.is_null()) {
                text.append(std::exchange(separator, " ")).append(scalarText(match));
                found = true;
            }
        }
    }
    return found;
}

void collect(const Element& node, std::span<const Part> parts, Values& values) {
    if (parts.size() != 1 || parts.front().type == Part::Type::Text) {
        std::string text;
        if (render(node, parts, text) && !text.empty()) values.emplace_back(text);
        return;
    }
    std::vector<Element> matches;
    findMatches(node, parts.front().path, matches);
    for (const Element& match : matches) {
        if (parts.front().type == Part::Type::Range) {
            collect(match, parts.front().body, values);
        } else if (!match.is_null()) {
            if (const Name value = scalarText(match); !value.empty()) values.push_back(value);
        }
    }
}

// Writes a node's JSON without whatever the paths match.
void writeWithout(const Element& node, const std::vector<Segments>& paths, std::string& json) {
    if (paths.empty() || !(node.is_object() || node.is_array())) {
        json += simdjson::minify(node);
        return;
    }
    std::string_view comma;
    const auto writeChild = [&](const Element& child, const auto& selects, const auto& writeLabel) {
        std::vector<Segments> below;
        for (const Segments path : paths) {
            if (!selects(path.front())) continue;
            if (path.size() == 1) return;
            below.push_back(path.subspan(1));
        }
        json += std::exchange(comma, ",");
        writeLabel();
        writeWithout(child, below, json);
    };
    json += node.is_object() ? '{' : '[';
    if (node.is_object()) {
        for (const auto member : simdjson::dom::object(node)) {
            writeChild(
                member.value, [&](const PathSegment& segment) { return selectsField(segment, member.key); },
                [&] { appendQuoted(json, member.key), json += ':'; });
        }
    } else {
        const simdjson::dom::array elements(node);
        std::int64_t place = 0;
        for (const Element element : elements) {
            writeChild(
                element,
                [&](const PathSegment& segment) { return selectsElement(segment, element, place, elements.size()); },
                [] {});
            ++place;
        }
    }
    json += node.is_object() ? '}' : ']';
}

}  // namespace

JsonPath::JsonPath(std::string_view text)
    : text_(text), template_(std::make_shared<PathTemplate>(PathTemplate::parse(text))) {}

void JsonPath::appendValues(const Element& root, Values& values) const { collect(root, template_->parts, values); }

Values JsonPath::values(const Object& object) const {
    Values values;
    bool known = false;
    for (const auto& [path, value] : object.content().matches) {
        if (path != text_) continue;
        known = true;
        if (!value.empty()) values.push_back(value);
    }
    if (!known) appendValues(parseDom(object.json()), values);
    return values;
}

JsonPath JsonPath::toDrop(std::string_view text) {
    JsonPath path(text);
    const auto& parts = path.template_->parts;
    if (parts.size() != 1 || parts.front().type != Part::Type::Lookup || parts.front().path.empty()) {
        throw InputError("cannot drop \"" + path.text().str() + "\": name one field, as in .metadata.managedFields");
    }
    const Path& hops = parts.front().path;
    for (const std::string_view needed : {"name", "namespace", "resourceVersion"}) {
        if (selectsField(hops[0], "metadata") &&
            (hops.size() == 1 || (hops.size() == 2 && selectsField(hops[1], needed)))) {
            throw InputError("cannot drop \"" + path.text().str() + "\": the cache needs metadata." +
                             std::string(needed));
        }
    }
    return path;
}

Object JsonPath::drop(const Object& object, std::span<const JsonPath> fields, std::span<const JsonPath> indexes) {
    std::vector<Segments> paths;
    for (const JsonPath& field : fields) paths.emplace_back(field.template_->parts.at(0).path);
    std::string json;
    writeWithout(parseDom(object.json()), paths, json);
    json.shrink_to_fit();
    return Object::parse(std::move(json), indexes);
}

}  // namespace informer_sim
