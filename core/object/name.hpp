#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace informer_sim {

// A key, index value or other short text, interned so that copying, hashing and testing equality
// cost one word. Each distinct text is kept until the process ends. Names order bytewise.
class Name {
public:
    struct Entry {
        std::string text;
        std::size_t hash = 0;
        std::uint32_t id = 0;
    };

    Name() = default;
    Name(std::string_view text);
    Name(const std::string& text) : Name(std::string_view(text)) {}
    Name(const char* text) : Name(std::string_view(text)) {}

    const std::string& str() const { return entry_->text; }
    explicit operator std::string_view() const { return entry_->text; }
    bool empty() const { return entry_ == &blank; }
    std::size_t hash() const { return entry_->hash; }
    // Small and dense, but different from one run to the next. The empty name is 0.
    std::uint32_t id() const { return entry_->id; }

    friend bool operator==(Name a, Name b) { return a.entry_ == b.entry_; }
    friend std::strong_ordering operator<=>(Name a, Name b) { return a.str() <=> b.str(); }

private:
    static const Entry blank;
    const Entry* entry_ = &blank;
};

}  // namespace informer_sim

template <>
struct std::hash<informer_sim::Name> {
    std::size_t operator()(informer_sim::Name name) const noexcept { return name.hash(); }
};
