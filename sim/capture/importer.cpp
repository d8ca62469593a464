#include "sim/capture/importer.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sim/capture/assembler.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

Importer::Importer(Audit& audit, ImportOptions options)
    : audit_(audit),
      options_(std::move(options)),
      progress_(options_.captures, options_.showsProgress),
      feed_(audit, options_.informers, [this](const std::string& warning) {
          progress_.clear();
          printNotice("informer-sim: warning: " + warning);
          warnings_.push_back(warning);
      }) {}

void Importer::run(const std::atomic<bool>& stop, const std::function<void()>& flush) {
#ifdef __GLIBC__
    // Left alone, glibc raises this threshold, and then keeps each table that the cache outgrows.
    constexpr int largeBlock = 512 << 10;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
#endif
    audit_.addObserver(displaced_);
    Assembler assembler(feed_);
    CaptureReader reader(options_.captures, options_.informers.indexPaths(), options_.keepSecrets, stop);
    std::optional<std::size_t> capture;
    try {
        while (std::optional<Batch> batch = reader.next()) {
            reading_ = batch->reading;
            if (std::exchange(capture, batch->capture) != batch->capture) {
                assembler.beginCapture(captureName(options_.captures[batch->capture]));
            }
            for (Record& record : batch->records) assembler.take(std::move(record));
            if (batch->quiet) assembler.quiet();
            audit_.commit();
            batch->records.clear();
            reader.dispose(std::exchange(displaced_.objects, {}));
            if (reading_.piped && audit_.state().step > 0 && readersAreWaiting(*batch)) flush();
            progress_.update(reading_.bytes, feed_.counts(), batch->quiet);
        }
    } catch (...) {
        progress_.clear();
        throw;
    }
    progress_.clear();
    assembler.finish();
}

// A steady trickle never goes quiet. A flood needs no help: it fills the journal's own batches.
bool Importer::readersAreWaiting(const Batch& batch) {
    constexpr std::uint64_t flood = 8U << 20U;
    const auto now = std::chrono::steady_clock::now();
    if (!batch.quiet && now - lastLook_ < std::chrono::seconds(1)) return false;
    lastLook_ = now;
    return reading_.bytes - std::exchange(bytesAtLastLook_, reading_.bytes) < flood || batch.quiet;
}

}  // namespace informer_sim
