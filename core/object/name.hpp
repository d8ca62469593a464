#pragma once

#include <array>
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
    Name() = default;
    Name(std::string_view text);
    Name(const std::string& text) : Name(std::string_view(text)) {}
    Name(const char* text) : Name(std::string_view(text)) {}

    const std::string& str() const { return empty() ? blank : shelves[id_ / shelfSize][id_ % shelfSize]; }
    explicit operator std::string_view() const { return str(); }
    bool empty() const { return id_ == 0; }
    std::size_t hash() const { return hash_; }
    // Small and dense, but different from one run to the next. The empty name is 0.
    std::uint32_t id() const { return id_; }

    friend bool operator==(Name a, Name b) { return a.id_ == b.id_; }
    friend std::strong_ordering operator<=>(Name a, Name b) { return a.str() <=> b.str(); }

private:
    // Texts never move, so reading one takes no lock.
    static constexpr std::size_t shelfSize = 1U << 11U;
    static std::array<std::string*, 1U << 18U> shelves;
    static const std::string blank;

    // Both are kept here, so that a hash table never has to visit the text.
    std::uint32_t id_ = 0;
    std::uint32_t hash_ = 0;
};

}  // namespace informer_sim

template <>
struct std::hash<informer_sim::Name> {
    std::size_t operator()(informer_sim::Name name) const noexcept { return name.hash(); }
};
