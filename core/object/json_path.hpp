#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/object/object.hpp"

namespace simdjson::dom {
class element;
}

namespace informer_sim {

struct PathTemplate;

// kubectl's JSONPath, with or without braces. Each match is one value, and so is each round of a
// {range}. A missing field, a null and an empty string give none.
class JsonPath {
public:
    explicit JsonPath(std::string_view text);  // throws InputError

    Name text() const { return text_; }
    Values values(const Object& object) const;
    void appendValues(const simdjson::dom::element& root, Values& values) const;

    // A path for `drop`. Throws InputError for a template, or for a field that the cache needs.
    static JsonPath toDrop(std::string_view text);
    // The object without the fields that these paths match.
    static Object drop(const Object& object, std::span<const JsonPath> fields, std::span<const JsonPath> indexes = {});

private:
    Name text_;
    std::shared_ptr<const PathTemplate> template_;
};

}  // namespace informer_sim
