#include "visualize/text/terminal.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

int& firstWriteError() {
    static int error = 0;
    return error;
}

// Besides the controls, these break a line or reverse the text that follows them.
bool drivesTerminal(std::int32_t letter) {
    const utf8proc_property_t& about = *utf8proc_get_property(letter);
    static constexpr std::array reordering{UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_LRO, UTF8PROC_BIDI_CLASS_RLE,
                                           UTF8PROC_BIDI_CLASS_RLO, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
                                           UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI};
    return about.category == UTF8PROC_CATEGORY_CC || about.category == UTF8PROC_CATEGORY_ZL ||
           about.category == UTF8PROC_CATEGORY_ZP ||
           std::find(reordering.begin(), reordering.end(), about.bidi_class) != reordering.end();
}

}  // namespace

std::int32_t takeCodePoint(std::string_view& text) {
    utf8proc_int32_t letter = -1;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                     static_cast<utf8proc_ssize_t>(text.size()), &letter);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return letter;
}

std::string printable(std::string_view text, bool keepLines) {
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        const std::string_view rest = text;
        const std::int32_t letter = takeCodePoint(text);
        if (letter >= 0 && !drivesTerminal(letter)) {
            safe.append(rest.data(), rest.size() - text.size());
        } else if (letter == '\n') {
            safe += keepLines ? "\n" : "\\n";
        } else if (letter < 0x80) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(rest.front()));
        } else {
            safe += fmt::format("\\u{:04x}", letter);
        }
    }
    return safe;
}

bool outputIsClosed() { return firstWriteError() != 0; }

void print(std::string_view text) {
    if (firstWriteError() == 0 && std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        firstWriteError() = errno;
}

// JSON allows no control below a space inside a string, so only the higher ones are left to escape.
void printJson(std::string_view json) {
    while (!json.empty()) {
        const auto high = std::find_if(json.begin(), json.end(), [](unsigned char byte) { return byte >= 0x7f; });
        const auto plain = static_cast<std::size_t>(high - json.begin());
        print(json.substr(0, plain));
        json.remove_prefix(plain);
        if (json.empty()) return;
        const std::string_view rest = json;
        const std::int32_t letter = takeCodePoint(json);
        if (letter >= 0 && !drivesTerminal(letter)) {
            print(rest.substr(0, rest.size() - json.size()));
        } else {
            print(fmt::format("\\u{:04x}", letter < 0 ? 0xfffd : letter));
        }
    }
}

void printNotice(std::string_view message) { std::fputs((printable(message, true) + "\n").c_str(), stderr); }

void finishPrinting() {
    if (firstWriteError() == 0 && std::fflush(stdout) != 0) firstWriteError() = errno;
    if (firstWriteError() == 0 || firstWriteError() == EPIPE) return;
    throw EnvironmentError("cannot write to standard output: " + std::generic_category().message(firstWriteError()));
}

}  // namespace informer_sim
