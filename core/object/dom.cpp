#include "core/object/dom.hpp"

#include <fmt/format.h>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim {

Element parseDom(const std::string& json) {
    if (json.size() > maxObjectBytes) {
        throw InputError(objectTooLarge());
    }
    thread_local simdjson::dom::parser parser;
    if (parser.capacity() < json.size() || parser.max_depth() != maxNesting) {
        if (parser.allocate(std::max<std::size_t>(json.size() * 2, 1U << 14U), maxNesting) != simdjson::SUCCESS) {
            throw std::bad_alloc();
        }
    }
    Element root;
    const simdjson::error_code error = parser.parse(json).get(root);
    if (error == simdjson::DEPTH_ERROR) {
        throw InputError(fmt::format("an object is nested deeper than the limit of {} levels", maxNesting));
    }
    if (error != simdjson::SUCCESS) throw InputError(fmt::format("invalid JSON: {}", simdjson::error_message(error)));
    return root;
}

std::string_view stringAt(const Element& parent, std::string_view field) {
    std::string_view text;
    return parent[field].get(text) == simdjson::SUCCESS ? text : std::string_view();
}

std::string scalarText(const Element& element) {
    std::string_view text;
    return element.get(text) == simdjson::SUCCESS ? std::string(text) : simdjson::minify(element);
}

std::uint64_t metadataNumber(const Element& value, std::string_view field) {
    const std::string text = value.is_null() ? "" : scalarText(value);
    const std::int64_t number = text.empty() ? 0 : parseNumber<std::int64_t>(text).value_or(-1);
    if (number < 0) throw InputError(fmt::format("metadata.{} \"{}\" is not a whole number", field, text));
    return static_cast<std::uint64_t>(number);
}

}  // namespace informer_sim
