#pragma once

#include "sim/capture/feed.hpp"
#include "sim/capture/progress.hpp"
#include "sim/capture/reader.hpp"

namespace informer_sim {

struct ImportOptions {
    std::vector<std::string> captures;  // files, or "-"
    FeedOptions informers{};
    bool keepSecrets = false;
    bool showsProgress = false;
};

// Takes captures from the reader's thread, through the assembler, to the informers.
class Importer {
public:
    // The audit must outlive the importer.
    Importer(Audit& audit, ImportOptions options);

    // Reads to the end, or until `stop`, and finishes the audit. Throws InputError or Interrupted. While a pipe is
    // slow, it calls `flush` between transactions, so that whoever reads the journal is not kept behind.
    void run(const std::atomic<bool>& stop, const std::function<void()>& flush);

    const Feed::Counts& counts() const { return feed_.counts(); }
    const Reading& reading() const { return reading_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    // Gathers the objects that leave the cache.
    struct Displaced : Observer {
        void changed(const Change& change, const State& /*state*/) override {
            if (change.kind != Kind::Item || !change.old) return;
            objects.push_back(change.old);
            if (change.op() == Op::Delete) objects.push_back(change.object);
        }
        std::vector<Object> objects;
    };

    bool readersAreWaiting(const Batch& batch);

    Audit& audit_;
    ImportOptions options_;
    Progress progress_;
    Feed feed_;
    Reading reading_;
    Displaced displaced_;
    std::vector<std::string> warnings_;
    std::chrono::steady_clock::time_point lastLook_ = std::chrono::steady_clock::now();
    std::uint64_t bytesAtLastLook_ = 0;
};

}  // namespace informer_sim
