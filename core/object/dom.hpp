#pragma once

// simdjson is a heavy header: include this file from source files only.
#include <simdjson.h>

#include <span>
#include <string>
#include <string_view>

#include "core/object/json_text.hpp"
#include "core/object/object.hpp"

namespace informer_sim {

using Element = simdjson::dom::element;

// Validates and parses, or throws InputError. The result lasts until this thread's next call.
Element parseDom(const std::string& json);

// The string in a field, or "" if the field is missing or holds something else.
std::string_view stringAt(const Element& parent, std::string_view field);

// A string as itself; anything else as its JSON text.
std::string scalarText(const Element& element);

// A field of metadata that holds a whole number, quoted or not. 0 if it is null or empty. Throws InputError.
std::uint64_t metadataNumber(const Element& value, std::string_view field);

}  // namespace informer_sim
