#include "visualize/text/terminal.hpp"

#include <fmt/format.h>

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

}  // namespace

std::string printable(std::string_view text, bool keepLines) {
    std::string safe;
    safe.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        // U+0080 to U+009F are controls too.
        const bool wideControl =
            byte == 0xc2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xa0;
        if (wideControl) {
            safe += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[++at]));
        } else if (byte == '\n') {
            safe += keepLines ? "\n" : "\\n";
        } else if (byte < ' ' || byte == 0x7f) {
            safe += fmt::format("\\x{:02x}", byte);
        } else {
            safe += text[at];
        }
    }
    return safe;
}

void print(std::string_view text) {
    if (firstWriteError() == 0 && std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        firstWriteError() = errno;
}

void printNotice(std::string_view message) { std::fputs((printable(message, true) + "\n").c_str(), stderr); }

void finishPrinting() {
    if (firstWriteError() == 0 && std::fflush(stdout) != 0) firstWriteError() = errno;
    if (firstWriteError() == 0 || firstWriteError() == EPIPE) return;
    throw EnvironmentError("cannot write to standard output: " + std::generic_category().message(firstWriteError()));
}

}  // namespace informer_sim
