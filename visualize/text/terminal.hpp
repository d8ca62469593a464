#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace informer_sim {

// Takes the first character off UTF-8 text that is not empty. Negative for a byte that is not valid.
std::int32_t takeCodePoint(std::string_view& text);

// Users' text with its control characters spelled out, so that it cannot drive a terminal. Line
// breaks stay if `keepLines` is set.
std::string printable(std::string_view text, bool keepLines = false);

// Writes to standard output as given. If the reader has gone, as `head` does, the command carries on.
void print(std::string_view text);
// Prints JSON, or a part of it, with the same characters as JSON escapes.
void printJson(std::string_view json);
// Whether `print` has failed, so that there is no point in making more text.
bool outputIsClosed();
// Writes one message to standard error, made printable.
void printNotice(std::string_view message);
// Flushes standard output. Throws EnvironmentError if it could not be written.
void finishPrinting();

}  // namespace informer_sim
