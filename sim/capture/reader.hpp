#pragma once

#include <atomic>
#include <thread>

#include "core/history/channel.hpp"
#include "sim/capture/decoder.hpp"

namespace informer_sim {

// What has been read so far, of all the captures.
struct Reading {
    std::uint64_t bytes = 0;
    std::uint64_t secretsRedacted = 0;
    bool piped = false;  // some of it came from a pipe, and so cannot be read again
};

// The records from one read of one capture.
struct Batch {
    std::size_t capture = 0;  // its place among the operands
    std::vector<Record> records{};
    Reading reading{};
    bool quiet = false;  // the pipe has been silent for a moment
};

// A stop came while a regular file had more to give.
struct Interrupted : std::exception {};

// `stdin` for "-".
std::string captureName(const std::string& operand);

// Reads and parses captures on a thread of its own, a bounded way ahead of the caller.
class CaptureReader {
public:
    // Once `stop` is set, as a signal handler may do, a pipe ends with what it holds. It must outlive the reader.
    CaptureReader(std::vector<std::string> operands, std::vector<JsonPath> paths, bool keepSecrets,
                  const std::atomic<bool>& stop);
    CaptureReader(const CaptureReader&) = delete;
    CaptureReader& operator=(const CaptureReader&) = delete;
    ~CaptureReader();

    // Nothing after the last. Throws InputError or Interrupted, once all before the fault is handed over.
    std::optional<Batch> next() { return channel_.receive(); }
    // Lets go of objects on the thread that made them. Otherwise the two threads queue for the allocator's lock.
    void dispose(std::vector<Object> objects);

private:
    void readAll() noexcept;
    void readCapture(const std::string& operand);
    std::size_t readSome(int file, std::span<char> buffer);
    bool awaitPipe(int file);
    void handOver(bool quiet = false);

    std::vector<std::string> operands_;
    const std::atomic<bool>& stop_;
    std::atomic<bool> abandoned_ = false;
    Decoder decoder_;
    Batch batch_;
    bool live_ = false;  // the current capture is a pipe
    std::uint64_t bytesHandedOver_ = 0;
    std::uint64_t bytesAtStop_ = 0;
    std::mutex spentMutex_;
    std::vector<std::vector<Object>> spent_;
    Channel<Batch> channel_;
    std::thread thread_;
};

}  // namespace informer_sim
