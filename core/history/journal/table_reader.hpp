#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "core/history/journal/format.hpp"
#include "core/history/journal/sqlite.hpp"
#include "core/object/containers.hpp"
#include "core/object/errors.hpp"

namespace informer_sim::journal {

// An InputError that already names the journal.
struct Unreadable : InputError {
    using InputError::InputError;
};

struct BlockContents {
    std::vector<Row> rows;
    tsl::robin_map<std::uint64_t, BodyFacts> objects;
};

// Fetches rows from a file that anyone may have made, and tests each against its checksum. Rows are
// only ever added, so no lock is held between calls. Every failure is an Unreadable.
class TableReader {
public:
    using OnText = std::function<void(std::uint64_t id, std::string_view text)>;

    explicit TableReader(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    Meta meta();
    // In order, with no gap.
    std::vector<BlockSpan> spans();
    // The first seq of each block that may mention the key.
    std::vector<Seq> blocksWith(Name key);
    BlockContents contents(const BlockSpan& span);
    void names(std::uint64_t first, std::uint64_t last, const OnText& visit);
    void bodies(std::uint64_t first, std::uint64_t last, const OnText& visit);
    void labels(const OnText& visit);
    // Visits the latest usable checkpoint at or before a position, if there is one.
    void checkpoint(Seq seq, const OnText& visit);

    [[noreturn]] void damaged(std::string_view cause) const;

private:
    void verifyFormat();
    template <typename Visit, typename... Parameters>
    void select(const char* query, const Visit& visit, const Parameters&... parameters);
    void texts(const char* query, std::uint64_t first, std::uint64_t last, const OnText& visit);

    std::filesystem::path path_;
    std::optional<sql::Database> database_;
    tsl::robin_map<const char*, std::shared_ptr<sql::Statement>> prepared_;
};

}  // namespace informer_sim::journal
