#include <thread>

#include "core/history/channel.hpp"
#include "core/history/journal.hpp"
#include "core/history/journal/encoder.hpp"

namespace informer_sim {

// The run's thread encodes and a second one does the SQL. A short run is one batch and needs no thread.
class JournalWriter::Pipeline {
public:
    static constexpr std::size_t batchBytes = 1U << 20U;

    Pipeline(const std::filesystem::path& path, const RunInfo& info, bool force) : tables(path, info, force) {}
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline() { drain(); }

    void send(journal::Batch batch) {
        if (!thread_.joinable()) thread_ = std::thread([this] { store(); });
        batches_.send(std::move(batch));
    }

    // Waits until every batch is stored, or one has failed.
    std::exception_ptr drain() {
        batches_.close();
        if (thread_.joinable()) thread_.join();
        return failure_;
    }

    journal::Encoder encoder;
    journal::TableWriter tables;

private:
    void store() {
        try {
            while (const std::optional<journal::Batch> batch = batches_.receive()) tables.append(*batch);
        } catch (...) {
            failure_ = std::current_exception();
            batches_.close(failure_);
        }
    }

    // Deep enough to ride out a commit. It costs little, since the cache holds most of these objects anyway.
    Channel<journal::Batch> batches_{6};
    std::exception_ptr failure_;
    std::thread thread_;
};

JournalWriter::JournalWriter(const std::filesystem::path& path, const RunInfo& info, bool force)
    : pipeline_(std::make_unique<Pipeline>(path, info, force)) {}

JournalWriter::~JournalWriter() = default;

void JournalWriter::changed(const Change& change, const State& state) {
    journal::Encoder& encoder = pipeline_->encoder;
    encoder.add(change, state);
    // A long list is one transaction. Its objects need not wait for its end.
    if (encoder.bodyBytes() >= 2 * Pipeline::batchBytes) pipeline_->send(encoder.takeReferents());
}

void JournalWriter::committed(const State& /*state*/) {
    journal::Encoder& encoder = pipeline_->encoder;
    if (encoder.bodyBytes() + encoder.changeBytes() >= Pipeline::batchBytes) pipeline_->send(encoder.takeAll());
}

void JournalWriter::flush() {
    journal::Batch batch = pipeline_->encoder.takeAll();
    batch.awaited = true;
    pipeline_->send(std::move(batch));
}

void JournalWriter::finish() {
    if (const std::exception_ptr failure = pipeline_->drain()) std::rethrow_exception(failure);
    pipeline_->tables.finish(pipeline_->encoder.takeAll(), pipeline_->encoder.lastSeq());
    pipeline_.reset();
}

}  // namespace informer_sim
