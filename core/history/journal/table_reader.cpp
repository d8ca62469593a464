#include "core/history/journal/table_reader.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "core/history/journal.hpp"
#include "core/history/journal/checkpoint.hpp"
#include "core/object/dom.hpp"

namespace informer_sim {

bool looksLikeJournal(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return false;
    std::array<char, journalMagic.size()> start{};
    std::ifstream(path, std::ios::binary).read(start.data(), start.size());
    return std::string_view(start.data(), start.size()) == journalMagic;
}

namespace journal {
namespace {

simdjson::dom::array arrayOf(const Element& element) {
    simdjson::dom::array array;
    if (element.get(array) != simdjson::SUCCESS) throw InputError("a list is expected");
    return array;
}

std::uint64_t numberOf(const Element& element) {
    std::uint64_t number = 0;
    if (element.get(number) != simdjson::SUCCESS) throw InputError("a whole number is expected");
    return number;
}

BlockContents parseBlock(const std::string& objects, const std::string& changes) {
    BlockContents block;
    std::array<std::uint64_t, 4> facts{};
    std::size_t count = 0;
    for (const Element number : arrayOf(parseDom(objects))) {
        facts.at(count++ % facts.size()) = numberOf(number);
        if (count % facts.size() == 0) block.objects[facts[0]] = {facts[0], facts[1], facts[2], facts[3]};
    }
    block.rows.reserve(changesPerBlock);
    for (const Element change : arrayOf(parseDom(changes))) {
        Row& row = block.rows.emplace_back();
        std::size_t place = 0;
        for (const Element number : arrayOf(change)) {
            if (place == row.size()) throw InputError("a change has too many fields");
            row[place++] = numberOf(number);
        }
    }
    return block;
}

}  // namespace

TableReader::TableReader(std::filesystem::path path) : path_(std::move(path)) {
    if (!looksLikeJournal(path_)) {
        std::error_code error;
        const bool ordinary = std::filesystem::is_regular_file(path_, error);
        if (ordinary && !std::ifstream(path_)) error.assign(errno, std::generic_category());
        throw Unreadable(fmt::format("{}: {}", path_.string(), error ? error.message() : "this is not a journal"));
    }
    try {
        std::error_code error;
        const std::string real = std::filesystem::canonical(path_, error);
        const bool hasLog = std::filesystem::exists(real + "-wal", error);
        database_.emplace(path_, hasLog ? sql::Database::Access::Read : sql::Database::Access::ReadFrozen);
        verifyFormat();
    } catch (const sql::Error& error) {
        damaged(error.what());
    }
}

void TableReader::verifyFormat() {
    if (database_->answer("PRAGMA application_id") != std::to_string(applicationId)) {
        throw Unreadable(path_.string() + ": this is an SQLite database, but not a journal of informer-sim");
    }
    const std::string version = database_->answer("PRAGMA user_version");
    if (std::stol(version) > formatVersion) {
        throw Unreadable(
            fmt::format("{}: this journal has format {}, and is from a newer informer-sim; this one reads {}",
                        path_.string(), version, formatVersion));
    }
    if (std::stol(version) < 1) damaged("it has no format version");
    // Otherwise a "table" could be a view that runs for ever.
    std::vector<std::string> found;
    select("SELECT sql FROM sqlite_schema", [&](const sql::Statement& row) { found.emplace_back(row.bytes(0)); });
    for (const std::string_view table : tables()) {
        if (!contains(found, table)) damaged("a table is missing or altered");
    }
}

void TableReader::damaged(std::string_view cause) const {
    throw Unreadable(fmt::format("{}: this journal is damaged: {}", path_.string(), cause));
}

template <typename Visit, typename... Parameters>
void TableReader::select(const char* query, const Visit& visit, const Parameters&... parameters) {
    try {
        if (!prepared_.contains(query)) prepared_[query] = std::make_shared<sql::Statement>(database_->prepare(query));
        prepared_.at(query)->each(visit, parameters...);
    } catch (const sql::Error& error) {
        damaged(error.what());
    }
}

Meta TableReader::meta() {
    Meta meta;
    select("SELECT id, checksum, name, value FROM meta ORDER BY id", [&](const sql::Statement& row) {
        const auto& [name, value] = meta.emplace_back(row.bytes(2), row.bytes(3));
        if (row.number(0) != meta.size() || row.number(1) != checksum(value, checksum(name, 0))) {
            damaged("the description of the run fails its checksum");
        }
    });
    if (meta.empty()) damaged("the description of the run is missing");
    return meta;
}

std::vector<BlockSpan> TableReader::spans() {
    std::vector<BlockSpan> spans;
    select("SELECT first_seq, last_seq, first_transaction, first_step, checksum, keys FROM blocks ORDER BY first_seq",
           [&](const sql::Statement& row) {
               const Seq next = spans.empty() ? 1 : spans.back().last + 1;
               const BlockSpan span{row.number(0), row.number(1), row.number(2), row.number(3)};
               if (span.first != next || span.last - span.first >= changesPerBlock ||
                   row.number(4) != checksum(span, row.bytes(5))) {
                   damaged(fmt::format("the changes from {} are missing or altered", next));
               }
               spans.push_back(span);
           });
    return spans;
}

std::vector<Seq> TableReader::blocksWith(Name key) {
    std::vector<Seq> blocks;
    select(
        "SELECT first_seq FROM blocks WHERE instr(keys, ?) ORDER BY first_seq",
        [&](const sql::Statement& row) { blocks.push_back(row.number(0)); }, sql::Blob{keyMark(key)});
    return blocks;
}

BlockContents TableReader::contents(const BlockSpan& span) {
    std::string objects;
    std::string changes;
    const auto take = [&](const sql::Statement& row) {
        objects = row.bytes(1);
        changes = row.bytes(2);
        if (row.number(0) != checksum(changes, checksum(objects, span.first))) changes.clear();
    };
    select("SELECT checksum, objects, changes FROM block_contents WHERE first_seq = ?", take, span.first);
    try {
        if (changes.empty()) throw InputError("they are missing or fail their checksum");
        BlockContents block = parseBlock(objects, changes);
        if (block.rows.size() != span.last - span.first + 1) throw InputError("their number is wrong");
        return block;
    } catch (const InputError& error) {
        damaged(fmt::format("changes {} to {}: {}", span.first, span.last, error.what()));
    }
}

// The query gives an id, a checksum and a text.
void TableReader::texts(const char* query, std::uint64_t first, std::uint64_t last, const OnText& visit) {
    const auto verify = [&](const sql::Statement& row) {
        const std::uint64_t id = row.number(0);
        const std::string_view text = row.bytes(2);
        if (id < first || id > last || row.number(1) != checksum(text, id)) damaged("a record fails its checksum");
        visit(id, text);
    };
    select(query, verify, first, last);
}

void TableReader::names(std::uint64_t first, std::uint64_t last, const OnText& visit) {
    texts("SELECT id, checksum, text FROM names WHERE id BETWEEN ? AND ?", first, last, visit);
}

void TableReader::bodies(std::uint64_t first, std::uint64_t last, const OnText& visit) {
    texts("SELECT id, checksum, json FROM bodies WHERE id BETWEEN ? AND ? ORDER BY id", first, last, visit);
}

void TableReader::labels(const OnText& visit) {
    texts("SELECT step, checksum, label FROM labels WHERE step BETWEEN ? AND ? ORDER BY step", 0, INT64_MAX, visit);
}

void TableReader::checkpoint(Seq seq, const OnText& visit) {
    Seq latest = 0;
    select(
        "SELECT seq FROM checkpoints WHERE seq <= ? AND layout = ? ORDER BY seq DESC LIMIT 1",
        [&](const sql::Statement& row) { latest = row.number(0); }, seq, checkpointLayout);
    texts("SELECT seq, checksum, state FROM checkpoints WHERE seq BETWEEN ? AND ?", latest, latest, visit);
}

}  // namespace journal
}  // namespace informer_sim
