#pragma once

// What the writer and the reader of a journal agree on. docs/journal.md gives the reasons.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/cache/change.hpp"
#include "core/history/run_info.hpp"

namespace informer_sim::journal {

constexpr std::uint32_t applicationId = 0x4953494d;  // "ISIM"
constexpr std::uint32_t formatVersion = 1;
constexpr std::size_t changesPerBlock = 1024;

// One Change, as a JSON array of numbers without its trailing zeros. Texts are ids in `names`,
// objects are ids in `bodies`, and 0 is none.
namespace column {
enum : std::uint8_t {
    Kind,
    Type,
    Flags,
    Transaction,  // counted from the block's first
    Step,         // likewise
    Cause,        // how many changes back
    Informer,
    Key,
    Name,
    Value,
    Number,
    Body,
    Instance,
    OldBody,
    OldInstance,
    Count,
};
}
using Row = std::array<std::uint64_t, column::Count>;

// What a reader needs to know of an object without fetching its text.
struct BodyFacts {
    std::uint64_t id = 0;
    std::uint64_t key = 0;
    std::uint64_t version = 0;
    std::uint64_t bytes = 0;
};

// Where a block of consecutive changes lies in the run.
struct BlockSpan {
    Seq first = 0;
    Seq last = 0;
    std::uint64_t firstTransaction = 0;
    std::uint64_t firstStep = 0;
};

// Whether a change that was read has a known kind and type, and the objects that they call for.
bool wellFormed(const Change& change);

// The CREATE statements. A reader insists on the tables as they stand here.
std::span<const std::string_view> tables();
std::string views();

// Stored beside each text, because SQLite does not notice a changed byte.
std::uint32_t checksum(std::string_view bytes, std::uint64_t seed);
std::uint32_t checksum(const BlockSpan& span, std::string_view keys);
// Four bytes that stand for a key in a block's `keys`.
std::string keyMark(Name key);

// The rows of `meta`. A list has one row for each element.
using Meta = std::vector<std::pair<std::string, std::string>>;
Meta metaOf(const RunInfo& info);
RunInfo runInfoOf(const Meta& meta);
// The row that a finished run adds. Its value is the last seq.
constexpr std::string_view completeMark = "complete";

}  // namespace informer_sim::journal
