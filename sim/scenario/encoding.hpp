#pragma once

#include <string>
#include <string_view>

#include "sim/scenario/window.hpp"

namespace informer_sim {

// The byte-order marks. Windows PowerShell's `>` writes UTF-16, with one of the last two.
inline constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
inline constexpr std::string_view littleEndianMark = "\xff\xfe";
inline constexpr std::string_view bigEndianMark = "\xfe\xff";

// The rest of a UTF-16 stream that starts with a byte-order mark, as UTF-8. The window must outlive the result.
ReadBytes fromUtf16(Window& source);

// The same for a whole text. One that is not UTF-16 comes back as it is. Throws LineError.
std::string asUtf8(std::string text);

// For the end of a message about a line: a character there, or on the line before, that only looks
// like YAML's syntax. Empty if there is none.
std::string lookalikeNote(std::string_view text, std::size_t line);

}  // namespace informer_sim
