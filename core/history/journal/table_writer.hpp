#pragma once

#include <optional>
#include <vector>

#include "core/history/journal/draft.hpp"
#include "core/history/journal/format.hpp"
#include "core/history/journal/sqlite.hpp"

namespace informer_sim::journal {

struct Block {
    BlockSpan span;
    std::string keys;     // a keyMark for each key in it
    std::string objects;  // the BodyFacts of each object in it, as a flat JSON array
    std::string changes;  // a JSON array of Rows
};

// What goes into the file together.
struct Batch {
    // These may run ahead of the changes that use them. Their ids count up from 1.
    std::vector<Name> names;
    std::vector<Object> bodies;

    // These always end with a whole transaction of the run.
    struct Changes {
        std::vector<Block> blocks;
        std::vector<std::pair<std::uint64_t, Name>> labels;
        std::vector<std::pair<Seq, std::string>> checkpoints;
    } changes;

    bool awaited = false;  // a reader may be waiting for it
};

// Puts batches into the file. Every failure is an EnvironmentError that names it.
class TableWriter {
public:
    TableWriter(const std::filesystem::path& path, const RunInfo& info, bool force);
    TableWriter(const TableWriter&) = delete;
    TableWriter& operator=(const TableWriter&) = delete;
    ~TableWriter();

    void append(const Batch& batch);
    // Appends the last batch, with the mark that the run is complete.
    void finish(const Batch& batch, Seq last);

private:
    template <typename Work>
    void guarded(const Work& work);
    void insert(const Batch& batch, const Meta& meta);
    void commit();
    void goPublic();
    void foldLogIn();

    Draft draft_;
    std::optional<sql::Database> database_;
    std::size_t uncommitted_ = 0;  // batches
    std::uint64_t names_ = 0;
    std::uint64_t bodies_ = 0;
};

}  // namespace informer_sim::journal
