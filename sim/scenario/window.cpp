#include "sim/scenario/window.hpp"

#include <cstring>

namespace informer_sim {

ReadBytes readerOf(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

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

}  // namespace informer_sim
