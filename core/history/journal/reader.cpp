#include "core/history/journal.hpp"
#include "core/history/journal/decoder.hpp"
#include "core/history/journal/read_ahead.hpp"

namespace informer_sim {
namespace journal {
namespace {

class JournalHistory : public History {
public:
    explicit JournalHistory(const std::filesystem::path& path)
        : tables_(std::make_shared<TableReader>(path)), decoder_(tables_) {
        // In this order, a journal that finishes meanwhile is taken for incomplete, never the reverse.
        const Meta meta = tables_->meta();
        spans_ = tables_->spans();
        info_ = runInfoOf(meta);
        complete_ = meta.back().first == completeMark;
        if (complete_ && meta.back().second != std::to_string(JournalHistory::lastSeq())) {
            tables_->damaged("its last changes are missing");
        }
        blamingTheFile([&] { profile_ = info_.profile(); });
    }

    const RunInfo& info() const override { return info_; }
    bool complete() const override { return complete_; }
    Seq lastSeq() const override { return spans_.empty() ? 0 : spans_.back().last; }
    std::uint64_t lastStep() const override { return at(lastSeq()).step; }

    void read(Seq first, Seq last, const Visitor& visit) const override {
        last = std::min(last, lastSeq());
        for (Seq seq = std::max<Seq>(first, 1); seq <= last;) {
            const BlockSpan& span = spanOf(seq);
            const std::shared_ptr<const BlockContents> block = contents(span);
            for (; seq <= std::min(last, span.last); ++seq) visit(decoder_.change(span, *block, seq));
        }
    }

    void readAll(const Visitor& visit) const override {
        blamingTheFile([&] {
            ReadAhead objects(std::make_unique<TableReader>(tables_->path()), info_.parsedPaths());
            Decoder decoder(tables_);
            decoder.readAhead = [&](std::uint64_t id) { return objects.take(id); };
            for (const BlockSpan& span : spans_) {
                const BlockContents block = tables_->contents(span);
                for (Seq seq = span.first; seq <= span.last; ++seq) visit(decoder.change(span, block, seq));
            }
        });
    }

    std::vector<Change> changesOf(Name key, Seq last) const override {
        std::vector<Change> changes;
        last = std::min(last, lastSeq());
        for (const Seq first : tables_->blocksWith(key)) {
            if (first > last) break;
            const BlockSpan& span = spanOf(first);
            const std::shared_ptr<const BlockContents> block = contents(span);
            for (Seq seq = span.first; seq <= std::min(last, span.last); ++seq) {
                if (decoder_.name(block->rows[seq - span.first][column::Key]) != key) continue;
                changes.push_back(decoder_.change(span, *block, seq));
            }
        }
        return changes;
    }

    State stateAt(Seq seq) const override {
        State state(profile_);
        blamingTheFile([&] {
            tables_->checkpoint(std::min(seq, lastSeq()), [&](Seq saved, std::string_view bytes) {
                constexpr std::size_t bytesPerObject = 20;
                decoder_.expect(bytes.size() / bytesPerObject);
                state = loadCheckpoint(bytes, profile_, decoder_);
                if (state.seq != saved) tables_->damaged("a checkpoint is out of place");
            });
            read(state.seq + 1, seq, [&](const Change& change) { state.apply(change); });
        });
        return state;
    }

    Seq endOfStep(std::uint64_t step) const override {
        const auto after =
            std::partition_point(spans_.begin(), spans_.end(), [&](const BlockSpan& s) { return s.firstStep <= step; });
        if (after == spans_.begin()) return 0;
        const BlockSpan& span = *std::prev(after);
        const std::shared_ptr<const BlockContents> block = contents(span);
        const auto within = [&](const Row& row) { return span.firstStep + row[column::Step] <= step; };
        return span.first - 1 + static_cast<Seq>(std::count_if(block->rows.begin(), block->rows.end(), within));
    }

    std::optional<std::uint64_t> stepLabelled(Name label) const override {
        std::optional<std::uint64_t> found;
        tables_->labels([&](std::uint64_t step, std::string_view text) {
            if (!found && text == label.str()) found = step;
        });
        return found;
    }

private:
    const BlockSpan& spanOf(Seq seq) const {
        return *std::partition_point(spans_.begin(), spans_.end(), [&](const BlockSpan& s) { return s.last < seq; });
    }

    // Views step about in one place, so the last block is kept.
    std::shared_ptr<const BlockContents> contents(const BlockSpan& span) const {
        if (latest_.first != &span) latest_ = {&span, std::make_shared<BlockContents>(tables_->contents(span))};
        return latest_.second;
    }

    // The fold says what makes no sense, but not where it was read.
    void blamingTheFile(const std::function<void()>& work) const {
        try {
            work();
        } catch (const Unreadable&) {
            throw;
        } catch (const InputError& error) {
            tables_->damaged(error.what());
        }
    }

    std::shared_ptr<TableReader> tables_;
    mutable Decoder decoder_;
    mutable std::pair<const BlockSpan*, std::shared_ptr<const BlockContents>> latest_;
    std::vector<BlockSpan> spans_;
    RunInfo info_;
    Profile profile_;
    bool complete_ = false;
};

}  // namespace
}  // namespace journal

std::unique_ptr<History> openJournal(const std::filesystem::path& path) {
    return std::make_unique<journal::JournalHistory>(path);
}

}  // namespace informer_sim
