#include "core/history/journal/format.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "core/cache/notation.hpp"

namespace informer_sim::journal {
namespace {

constexpr std::array<std::pair<std::string_view, std::string RunInfo::*>, 5> textFields{
    {{"title", &RunInfo::title},
     {"about", &RunInfo::about},
     {"source_name", &RunInfo::sourceName},
     {"source_text", &RunInfo::sourceText},
     {"client", &RunInfo::client}}};
constexpr std::array<std::pair<std::string_view, std::vector<std::string> RunInfo::*>, 4> listFields{
    {{"bug", &RunInfo::bugs},
     {"check", &RunInfo::checks},
     {"violates", &RunInfo::violates},
     {"index_path", &RunInfo::paths}}};

std::string cell(int place) { return fmt::format("ifnull(json_extract(c.value, '$[{}]'), 0)", place); }
std::string textIn(int place) { return fmt::format("ifnull((SELECT text FROM names WHERE id = {}), '')", cell(place)); }
std::string ofBody(std::string_view field) {
    return fmt::format("(SELECT {} FROM bodies WHERE id = {})", field, cell(column::Body));
}

// A CASE that spells out the members of an enumeration, up to `last`.
template <typename Enumeration>
std::string wordIn(int place, Enumeration last) {
    std::string text = "CASE " + cell(place);
    for (int each = 0; each <= code(last); ++each) {
        text += fmt::format(" WHEN {} THEN '{}'", each, nameOf(static_cast<Enumeration>(each)));
    }
    return text + " END";
}

std::string typeWord() {
    const auto among = [](auto... kinds) { return (fmt::format(",{}", code(kinds)) + ...).substr(1); };
    return fmt::format(
        "CASE WHEN {0} IN ({1}) THEN {2} WHEN {0} IN ({3}) THEN {4} WHEN {0} IN ({5}) THEN {6} END", cell(column::Kind),
        among(Kind::Write, Kind::Sent, Kind::Lost, Kind::Received), wordIn(column::Type, EventType::Bookmark),
        among(Kind::Queued), wordIn(column::Type, DeltaType::Bookmark),
        among(Kind::Item, Kind::Index, Kind::Buffered, Kind::Called, Kind::Skipped), wordIn(column::Type, Op::Delete));
}

std::string view(std::string_view name, std::initializer_list<std::pair<std::string_view, std::string>> columns,
                 const std::string& condition) {
    std::string text = fmt::format("CREATE VIEW {} AS SELECT\n  CAST(b.first_seq + c.key AS INTEGER) AS seq", name);
    for (const auto& [label, expression] : columns) text += fmt::format(",\n  {} AS \"{}\"", expression, label);
    return text + "\nFROM blocks b JOIN block_contents USING (first_seq), json_each(changes) c WHERE " + condition +
           ";\n";
}

}  // namespace

bool wellFormed(const Change& change) {
    if (!isKnown(change.kind, change.type)) return false;
    switch (change.kind) {
        case Kind::Write:
        case Kind::Listed: return bool(change.object);
        case Kind::Sent:
        case Kind::Lost:
        case Kind::Received: return change.object || change.event() == EventType::Bookmark;
        case Kind::Queued: return change.object || change.delta() > DeltaType::Sync;
        case Kind::Item:
        case Kind::Buffered:
        case Kind::Called:
        case Kind::Skipped: return change.object && (change.old || change.op() != Op::Update);
        default: return true;
    }
}

std::span<const std::string_view> tables() {
    static constexpr std::array<std::string_view, 7> all{
        "CREATE TABLE meta (id INTEGER PRIMARY KEY, checksum INTEGER, name TEXT, value TEXT)",
        "CREATE TABLE names (id INTEGER PRIMARY KEY, checksum INTEGER, text TEXT)",
        "CREATE TABLE bodies (id INTEGER PRIMARY KEY, checksum INTEGER, resource_version INTEGER, json TEXT)",
        "CREATE TABLE labels (step INTEGER PRIMARY KEY, checksum INTEGER, label TEXT)",
        ("CREATE TABLE blocks (first_seq INTEGER PRIMARY KEY, checksum INTEGER, last_seq INTEGER, "
         "first_transaction INTEGER, first_step INTEGER, keys BLOB)"),
        "CREATE TABLE block_contents (first_seq INTEGER PRIMARY KEY, checksum INTEGER, objects TEXT, changes TEXT)",
        "CREATE TABLE checkpoints (seq INTEGER PRIMARY KEY, checksum INTEGER, layout INTEGER, state BLOB)"};
    return all;
}

std::string views() {
    const auto kindIs = [](Kind kind) { return fmt::format("{} = {}", cell(column::Kind), code(kind)); };
    const std::string version = "CAST(" + ofBody("resource_version") + " AS INTEGER)";
    return view("item_changes",
                {{"informer", textIn(column::Informer)},
                 {"op", wordIn(column::Type, Op::Delete)},
                 {"key", textIn(column::Key)},
                 {"resource_version", version},
                 {"object", ofBody("json")}},
                kindIs(Kind::Item)) +
           view("index_changes",
                {{"informer", textIn(column::Informer)},
                 {"op", fmt::format("CASE {} WHEN {} THEN 'add' ELSE 'remove' END", cell(column::Type), code(Op::Add))},
                 {"index_name", textIn(column::Name)},
                 {"value", textIn(column::Value)},
                 {"key", textIn(column::Key)}},
                kindIs(Kind::Index)) +
           view("all_changes",
                {{"txn", "b.first_transaction + " + cell(column::Transaction)},
                 {"step", "b.first_step + " + cell(column::Step)},
                 {"cause", fmt::format("b.first_seq + c.key - nullif({}, 0)", cell(column::Cause))},
                 {"informer", textIn(column::Informer)},
                 {"kind", wordIn(column::Kind, Kind::Skipped)},
                 {"type", typeWord()},
                 {"tombstone", fmt::format("({} & {}) != 0", cell(column::Flags), int{flag::Tombstone})},
                 {"name", textIn(column::Name)},
                 {"value", textIn(column::Value)},
                 {"key", textIn(column::Key)},
                 {"resource_version", version},
                 {"object", ofBody("json")}},
                "1");
}

std::uint32_t checksum(std::string_view bytes, std::uint64_t seed) {
    return static_cast<std::uint32_t>(XXH3_64bits(bytes.data(), bytes.size()) ^ seed);
}

std::uint32_t checksum(const BlockSpan& span, std::string_view keys) {
    return checksum(fmt::format("{} {} {} {}", span.first, span.last, span.firstTransaction, span.firstStep),
                    checksum(keys, 0));
}

std::string keyMark(Name key) {
    const std::uint32_t sum = checksum(key.str(), 0);
    return {static_cast<char>(sum), static_cast<char>(sum >> 8U), static_cast<char>(sum >> 16U),
            static_cast<char>(sum >> 24U)};
}

Meta metaOf(const RunInfo& info) {
    Meta meta{{"command", info.imported ? "import" : "run"}};
    for (const auto& [name, field] : textFields) meta.emplace_back(name, info.*field);
    for (const auto& [name, field] : listFields) {
        for (const std::string& element : info.*field) meta.emplace_back(name, element);
    }
    return meta;
}

RunInfo runInfoOf(const Meta& meta) {
    RunInfo info;
    for (const auto& [given, value] : meta) {
        if (given == "command") info.imported = value != "run";
        for (const auto& [name, field] : textFields) {
            if (given == name) info.*field = value;
        }
        for (const auto& [name, field] : listFields) {
            if (given == name) (info.*field).push_back(value);
        }
    }
    return info;
}

}  // namespace informer_sim::journal
