#include "sim/capture/reader.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>

#include "sim/capture/framing.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {
namespace {

constexpr std::size_t batchesAhead = 3;
constexpr std::uint64_t bytesPerBatch = 768U << 10U;

[[noreturn]] void cannotRead() { throw InputError(std::generic_category().message(errno)); }

bool readyWithin(int file, int milliseconds) {
    pollfd waiting{.fd = file, .events = POLLIN, .revents = 0};
    return poll(&waiting, 1, milliseconds) > 0;
}

}  // namespace

std::string captureName(const std::string& operand) { return operand == "-" ? "stdin" : operand; }

CaptureReader::CaptureReader(std::vector<std::string> operands, std::vector<JsonPath> paths, bool keepSecrets,
                             const std::atomic<bool>& stop)
    : operands_(std::move(operands)),
      stop_(stop),
      decoder_(std::move(paths), keepSecrets, [this](Record record) { batch_.records.push_back(std::move(record)); }),
      channel_(batchesAhead),
      thread_([this] { readAll(); }) {}

CaptureReader::~CaptureReader() {
    abandoned_ = true;
    channel_.close();
    thread_.join();
}

void CaptureReader::readAll() noexcept {
    std::exception_ptr fault;
    for (std::size_t each = 0; each < operands_.size() && !fault; ++each) {
        batch_.capture = each;
        const std::string name = captureName(operands_[each]);
        try {
            readCapture(operands_[each]);
        } catch (const LineError& error) {
            fault = std::make_exception_ptr(error.inFile(name));
        } catch (const InputError& error) {
            fault = std::make_exception_ptr(InputError(fmt::format("{}: {}", name, error.what())));
        } catch (...) {
            fault = std::current_exception();
        }
        handOver();
    }
    channel_.close(fault);
}

void CaptureReader::readCapture(const std::string& operand) {
    // Opening a named pipe would otherwise wait for its writer, deaf to a stop.
    const int file = operand == "-" ? dup(STDIN_FILENO) : open(operand.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) cannotRead();
    const std::shared_ptr<void> closer(nullptr, [file](void*) { close(file); });
    struct stat status{};
    if (fstat(file, &status) != 0) cannotRead();
    live_ = !S_ISREG(status.st_mode);
    batch_.reading.piped = batch_.reading.piped || live_;
    frameCapture([&](std::span<char> buffer) { return readSome(file, buffer); }, decoder_);
}

std::size_t CaptureReader::readSome(int file, std::span<char> buffer) {
    // Waking the other thread costs as much as parsing several objects, so a file goes in larger batches.
    if (live_ || batch_.reading.bytes - bytesHandedOver_ >= bytesPerBatch) handOver();
    if (abandoned_ || (stop_ && !live_)) throw Interrupted();
    while (!live_ || awaitPipe(file)) {
        const ssize_t count = read(file, buffer.data(), buffer.size());
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
        if (count < 0) cannotRead();
        batch_.reading.bytes += static_cast<std::uint64_t>(count);
        return static_cast<std::size_t>(count);
    }
    return 0;
}

// False when a stop ends the pipe.
bool CaptureReader::awaitPipe(int file) {
    constexpr int napMilliseconds = 50;
    constexpr int napsUntilQuiet = 4;
    constexpr std::uint64_t largestPipe = 1U << 20U;
    for (std::uint64_t naps = 1; !stop_; ++naps) {
        if (abandoned_) throw Interrupted();
        if (readyWithin(file, napMilliseconds)) return true;
        if (naps == napsUntilQuiet) handOver(true);
    }
    // What was written before the stop is still read, but a writer that goes on is not waited for.
    if (bytesAtStop_ == 0) bytesAtStop_ = batch_.reading.bytes;
    return batch_.reading.bytes - bytesAtStop_ < largestPipe && readyWithin(file, 0);
}

void CaptureReader::dispose(std::vector<Object> objects) {
    const std::scoped_lock lock(spentMutex_);
    spent_.push_back(std::move(objects));
}

void CaptureReader::handOver(bool quiet) {
    std::vector<std::vector<Object>> spent;
    {
        const std::scoped_lock lock(spentMutex_);
        spent.swap(spent_);
    }
    spent.clear();
    const std::size_t size = batch_.records.size();
    bytesHandedOver_ = batch_.reading.bytes;
    batch_.reading.secretsRedacted = decoder_.secretsRedacted();
    channel_.send({batch_.capture, std::exchange(batch_.records, {}), batch_.reading, quiet});
    batch_.records.reserve(size);
}

}  // namespace informer_sim
