#include "core/history/journal/table_writer.hpp"

#include <fmt/format.h>

#include "core/history/journal/checkpoint.hpp"

namespace informer_sim::journal {

template <typename Work>
void TableWriter::guarded(const Work& work) {
    try {
        work();
    } catch (const sql::Error& error) {
        draft_.fail(error.what());
    }
}

TableWriter::TableWriter(const std::filesystem::path& path, const RunInfo& info, bool force) : draft_(path, force) {
    // Real objects take a few KiB each, and would leave much of a small page empty.
    const int pageSize = info.imported ? 65536 : 4096;
    guarded([&] {
        database_.emplace(draft_.path(), sql::Database::Access::Write);
        std::string schema = fmt::format(
            "PRAGMA page_size = {}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;"
            "PRAGMA application_id = {}; PRAGMA user_version = {};",
            pageSize, applicationId, formatVersion);
        for (const std::string_view table : tables()) schema.append(table).append(";");
        database_->execute(schema + views() + "COMMIT");
        insert({}, metaOf(info));
        commit();
    });
}

TableWriter::~TableWriter() { foldLogIn(); }

void TableWriter::append(const Batch& batch) {
    guarded([&] {
        insert(batch, {});
        // Each commit rewrites the last page of every table, so several batches share one.
        constexpr std::size_t batchesPerCommit = 8;
        if (draft_.published() && !batch.awaited && uncommitted_ < batchesPerCommit) return;
        commit();
        // An earlier journal stays until its successor is whole, unless someone is watching this one grow.
        if (!draft_.published() && (batch.awaited || !draft_.replacesFile())) goPublic();
    });
}

void TableWriter::finish(const Batch& batch, Seq last) {
    guarded([&] {
        insert(batch, {{std::string(completeMark), std::to_string(last)}});
        commit();
        if (draft_.published()) database_->execute("PRAGMA wal_checkpoint(FULL)");
    });
    foldLogIn();
    if (!draft_.published()) draft_.publish(false);
}

void TableWriter::insert(const Batch& batch, const Meta& meta) {
    if (uncommitted_++ == 0) database_->execute("BEGIN");
    sql::Statement into = database_->prepare("INSERT INTO meta VALUES (NULL, ?, ?, ?)");
    for (const auto& [name, value] : meta) into.run(checksum(value, checksum(name, 0)), name, value);

    into = database_->prepare("INSERT INTO names VALUES (?, ?, ?)");
    for (const Name name : batch.names) {
        ++names_;
        into.run(names_, checksum(name.str(), names_), name.str());
    }
    into = database_->prepare("INSERT INTO bodies VALUES (?, ?, ?, ?)");
    for (const Object& body : batch.bodies) {
        ++bodies_;
        into.run(bodies_, checksum(body.json(), bodies_), body.version(), body.json());
    }
    into = database_->prepare("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)");
    sql::Statement contents = database_->prepare("INSERT INTO block_contents VALUES (?, ?, ?, ?)");
    for (const auto& [span, keys, objects, changes] : batch.changes.blocks) {
        into.run(span.first, checksum(span, keys), span.last, span.firstTransaction, span.firstStep, sql::Blob{keys});
        contents.run(span.first, checksum(changes, checksum(objects, span.first)), objects, changes);
    }
    into = database_->prepare("INSERT INTO labels VALUES (?, ?, ?)");
    for (const auto& [step, label] : batch.changes.labels) into.run(step, checksum(label.str(), step), label.str());

    into = database_->prepare("INSERT INTO checkpoints VALUES (?, ?, ?, ?)");
    for (const auto& [seq, state] : batch.changes.checkpoints) {
        into.run(seq, checksum(state, seq), checkpointLayout, sql::Blob{state});
    }
}

void TableWriter::commit() {
    database_->execute("COMMIT");
    uncommitted_ = 0;
}

// From here on a write-ahead log keeps the file whole for readers, and through a kill.
void TableWriter::goPublic() {
    database_->execute("PRAGMA journal_mode = WAL");
    database_.reset();
    draft_.publish(true);
    database_.emplace(draft_.path(), sql::Database::Access::Write);
    database_->execute("PRAGMA synchronous = OFF; PRAGMA cache_size = -2500");
    const std::uint64_t logBytes = 2U << 20U;
    database_->execute(
        fmt::format("PRAGMA wal_autocheckpoint = {}", logBytes / std::stoul(database_->answer("PRAGMA page_size"))));
}

// Leaves one ordinary file, which can be copied alone and read in a read-only folder.
void TableWriter::foldLogIn() {
    try {
        if (uncommitted_ > 0) database_->execute("ROLLBACK");
        if (database_ && draft_.published()) database_->execute("PRAGMA busy_timeout = 200; PRAGMA journal_mode = OFF");
    } catch (const sql::Error&) {  // NOLINT(bugprone-empty-catch)
        // A reader has it open, or the disk is full. The log then stays beside the file, and both are sound.
    }
    database_.reset();
}

}  // namespace informer_sim::journal
