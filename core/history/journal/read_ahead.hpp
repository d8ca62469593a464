#pragma once

#include <thread>

#include "core/history/channel.hpp"
#include "core/history/journal/table_reader.hpp"

namespace informer_sim::journal {

// Reads and parses every object on a second thread. Ids are given in order of first use, which is
// also the order in which a reader of the whole journal needs them.
class ReadAhead {
public:
    ReadAhead(std::unique_ptr<TableReader> tables, std::vector<JsonPath> paths)
        : tables_(std::move(tables)), paths_(std::move(paths)), thread_([this] { produce(); }) {}
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead() {
        batches_.close();
        thread_.join();
    }

    // The object, if it is the next one in order. Otherwise null.
    Object take(std::uint64_t id) {
        if (id != taken_ + 1) return {};
        if (taken_ % batchSize == 0) batch_ = batches_.receive().value_or(std::vector<Object>());
        const std::size_t place = taken_++ % batchSize;
        return place < batch_.size() ? std::move(batch_[place]) : Object();
    }

private:
    static constexpr std::size_t batchSize = 256;

    void produce() {
        try {
            for (std::uint64_t first = 1;; first += batchSize) {
                std::vector<Object> batch;
                tables_->bodies(first, first + batchSize - 1, [&](std::uint64_t id, std::string_view json) {
                    if (id != first + batch.size()) tables_->damaged("an object is missing");
                    batch.push_back(Object::parse(std::string(json), paths_));
                });
                if (batch.empty() || !batches_.send(std::move(batch))) return batches_.close();
            }
        } catch (...) {
            batches_.close(std::current_exception());
        }
    }

    std::unique_ptr<TableReader> tables_;
    std::vector<JsonPath> paths_;
    Channel<std::vector<Object>> batches_{8};
    std::vector<Object> batch_;
    std::uint64_t taken_ = 0;
    std::thread thread_;
};

}  // namespace informer_sim::journal
