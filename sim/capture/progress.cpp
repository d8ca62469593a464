#include "sim/capture/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "visualize/text/phrases.hpp"

namespace informer_sim {

Progress::Progress(const std::vector<std::string>& operands, bool shown)
    : shown_(shown), terminal_(isatty(STDERR_FILENO) != 0) {
    for (const std::string& operand : operands) {
        std::error_code noSize;
        total_ += std::filesystem::file_size(operand == "-" ? "/dev/stdin" : operand, noSize);
        if (!noSize) continue;
        total_ = 0;
        break;
    }
}

void Progress::update(std::uint64_t bytes, const Feed::Counts& counts, bool quiet) {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (!shown_ || (now < next_ && !(quiet && terminal_))) return;
    next_ = now + (terminal_ ? 200ms : std::min<Clock::duration>(now - start_, 1min));
    const std::string share = total_ == 0 ? "" : fmt::format(" of {} ({}%)", bytesText(total_), bytes * 100 / total_);
    const std::string line = fmt::format("Read {}{}: {} listed, {}", bytesText(bytes), share,
                                         counted(counts.listed, "object"), counted(counts.events, "event"));
    std::fputs((terminal_ ? "\r" + line + "\x1b[K" : line + "\n").c_str(), stderr);
    drawn_ = terminal_;
}

void Progress::clear() {
    if (std::exchange(drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace informer_sim
