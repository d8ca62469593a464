#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace informer_sim {

// Fills the buffer and returns how much it wrote, waiting if need be; 0 at the end of the input.
using ReadBytes = std::function<std::size_t(std::span<char>)>;

// Hands out a text piece by piece, as a stream would. The text must outlive the result.
ReadBytes readerOf(std::string_view text);

// The part of a stream that is read and not yet used. It grows only to hold one long value.
class Window {
public:
    explicit Window(ReadBytes read) : read_(std::move(read)) {}

    // Valid until the next `extend`.
    std::string_view text() const { return {buffer_.data() + begin_, end_ - begin_}; }
    void consume(std::size_t count) { begin_ += count; }

    // Reads once more. False at the end of the input.
    bool extend();
    // Reads no more than it takes to tell.
    bool startsWith(std::string_view prefix);
    // Consumes into a buffer, as a ReadBytes does.
    std::size_t take(std::span<char> buffer);

private:
    ReadBytes read_;
    std::string buffer_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    bool ended_ = false;
};

}  // namespace informer_sim
