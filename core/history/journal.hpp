#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/history/history.hpp"

namespace informer_sim {

// How every SQLite database, and so every journal, begins.
constexpr std::string_view journalMagic = "SQLite format 3";

// Whether the file starts as an SQLite database does. It may still be foreign or damaged.
bool looksLikeJournal(const std::filesystem::path& path);

// Opens a journal to read, as it stands now. Reading never changes it. A foreign, damaged or newer
// file gives InputError, here or when the bad part is read.
std::unique_ptr<History> openJournal(const std::filesystem::path& path);

// Writes a run to one SQLite file. Whenever the process dies, the file holds whole transactions.
class JournalWriter : public Observer {
public:
    // An existing file is replaced only if `run` wrote it, or with `force`. Otherwise: InputError.
    JournalWriter(const std::filesystem::path& path, const RunInfo& info, bool force);
    // Without `finish`, what was flushed stays, marked incomplete.
    ~JournalWriter() override;

    void changed(const Change& change, const State& state) override;
    void committed(const State& state) override;

    // Lets readers see all that is committed. Call it between transactions, when the input goes quiet.
    void flush();
    // Marks the journal complete and closes it. Throws EnvironmentError if any write failed.
    void finish();

private:
    class Pipeline;
    std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace informer_sim
