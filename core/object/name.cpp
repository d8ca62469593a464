#include "core/object/name.hpp"

#include <tsl/robin_map.h>

#include <deque>
#include <mutex>

namespace informer_sim {

const Name::Entry Name::blank;

namespace {

struct Interner {
    std::mutex mutex;
    std::deque<Name::Entry> entries;
    tsl::robin_map<std::string_view, const Name::Entry*, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, const Name::Entry*>>, true>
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
        entry_ = found->second;
        return;
    }
    const auto id = static_cast<std::uint32_t>(interner->entries.size() + 1);
    entry_ = &interner->entries.emplace_back(Entry{std::string(text), hash, id});
    interner->byText.emplace(entry_->text, entry_);
}

}  // namespace informer_sim
