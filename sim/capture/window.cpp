#include "sim/capture/window.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <memory>

#include "core/object/errors.hpp"

namespace informer_sim {

bool Window::extend() {
    // Small enough to stay in the processor's cache until it is parsed.
    constexpr std::size_t chunk = 256U << 10U;
    if (ended_) return false;
    if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= begin_;
    begin_ = 0;
    if (buffer_.size() < end_ + chunk) buffer_.resize(end_ + chunk);
    const std::size_t count = read_({buffer_.data() + end_, chunk});
    end_ += count;
    ended_ = count == 0;
    return !ended_;
}

bool Window::startsWith(std::string_view prefix) {
    while (text().size() < prefix.size() && prefix.starts_with(text()) && extend()) {
    }
    return text().starts_with(prefix);
}

std::size_t Window::take(std::span<char> buffer) {
    if (text().empty()) extend();
    const std::size_t count = text().copy(buffer.data(), buffer.size());
    consume(count);
    return count;
}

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

}  // namespace informer_sim
