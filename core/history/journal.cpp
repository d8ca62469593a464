#include "core/history/journal.hpp"

#include <array>
#include <fstream>

#include "core/object/errors.hpp"

namespace informer_sim {

bool looksLikeJournal(const std::filesystem::path& path) {
    constexpr std::string_view magic = "SQLite format 3";
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return false;
    std::array<char, magic.size()> start{};
    std::ifstream(path, std::ios::binary).read(start.data(), start.size());
    return std::string_view(start.data(), start.size()) == magic;
}

std::unique_ptr<History> openJournal(const std::filesystem::path& path) {
    throw InputError(path.string() + ": cannot be read yet");
}

}  // namespace informer_sim
