#include "sim/scenario/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "sim/scenario/node.hpp"

namespace informer_sim {

ReadBytes fromUtf16(Window& source) {
    iconv_t opened = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(opened) == -1) throw EnvironmentError("this system cannot convert UTF-16");
    const std::shared_ptr<void> converter(opened, iconv_close);
    return [&source, converter](std::span<char> buffer) {
        char* out = buffer.data();
        std::size_t room = buffer.size();
        do {
            const std::string_view text = source.text();
            char* in = const_cast<char*>(text.data());
            std::size_t left = text.size();
            const bool stopped = iconv(converter.get(), &in, &left, &out, &room) == static_cast<std::size_t>(-1);
            source.consume(text.size() - left);
            if (stopped && errno == EILSEQ && out == buffer.data()) throw InputError("invalid UTF-16");
        } while (out == buffer.data() && source.extend());
        return buffer.size() - room;
    };
}

std::string asUtf8(std::string text) {
    if (!text.starts_with(littleEndianMark) && !text.starts_with(bigEndianMark)) return text;
    Window bytes(readerOf(text));
    Window decoded(fromUtf16(bytes));
    try {
        while (decoded.extend()) {
        }
        if (!bytes.text().empty()) throw InputError("invalid UTF-16");
    } catch (const InputError& error) {
        const std::string_view good = decoded.text();
        throw LineError(static_cast<std::size_t>(std::count(good.begin(), good.end(), '\n')) + 1, error.what());
    }
    return std::string(decoded.text());
}

std::string lookalikeNote(std::string_view text, std::size_t line) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> lookalikes{{
        {"\u00a0", "a no-break space (U+00A0)"},
        {"\u3000", "a full-width space (U+3000)"},
        {"\u200b", "a zero-width space (U+200B)"},
        {"\uff1a", "a full-width colon (U+FF1A)"},
        {"\uff0c", "a full-width comma (U+FF0C)"},
        {"\u201c", "a curly quote (U+201C)"},
    }};
    std::string note;
    for (std::size_t number = 1; number <= line && !text.empty(); ++number) {
        const std::string_view typed = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(typed.size() + 1, text.size()));
        if (number + 1 < line) continue;
        for (const auto& [character, name] : lookalikes) {
            if (typed.find(character) == std::string_view::npos) continue;
            note = fmt::format("\nLine {} holds {}, which YAML takes for ordinary text.", number, name);
        }
    }
    return note;
}

}  // namespace informer_sim
