#include "core/object/name.hpp"

#include <tsl/robin_map.h>

#include <mutex>

namespace informer_sim {

std::array<std::string*, 1U << 18U> Name::shelves;
const std::string Name::blank;

namespace {

struct Interner {
    std::mutex mutex;
    tsl::robin_map<std::string_view, Name, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, Name>>, true>
        byText;
};

}  // namespace

Name::Name(std::string_view text) {
    if (text.empty()) return;
    // Never destroyed, so that a Name in another static object stays valid at exit.
    static auto* const interner = new Interner;
    const std::size_t hash = std::hash<std::string_view>{}(text);
    const std::scoped_lock lock(interner->mutex);
    if (const auto found = interner->byText.find(text, hash); found != interner->byText.end()) {
        *this = found->second;
        return;
    }
    id_ = static_cast<std::uint32_t>(interner->byText.size() + 1);
    hash_ = static_cast<std::uint32_t>(hash);
    std::string*& shelf = shelves.at(id_ / shelfSize);
    if (shelf == nullptr) shelf = new std::string[shelfSize];
    interner->byText.emplace(shelf[id_ % shelfSize] = text, *this);
}

}  // namespace informer_sim
