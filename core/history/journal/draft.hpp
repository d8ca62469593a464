#pragma once

#include <filesystem>

namespace informer_sim::journal {

// A journal begins under a hidden name beside its own, and takes its own in one rename. So whatever
// stood there is safe until then. The file is locked throughout, which keeps out a second writer.
class Draft {
public:
    // Throws InputError if the path may not be replaced, and EnvironmentError if it cannot be written.
    Draft(const std::filesystem::path& path, bool force);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    // Removes the file unless it was published.
    ~Draft();

    // Where the file is now.
    const std::filesystem::path& path() const { return published_ ? target_ : hidden_; }
    bool published() const { return published_; }
    bool replacesFile() const { return replacesFile_; }
    // No connection may be open. `growing` says that writing goes on, through a write-ahead log.
    void publish(bool growing);

    [[noreturn]] void fail(const std::string& cause) const;

private:
    void claim(bool force);
    void release();

    std::filesystem::path given_;
    std::filesystem::path target_;
    std::filesystem::path hidden_;
    int descriptor_ = -1;
    bool locked_ = false;
    bool replacesFile_ = false;
    bool published_ = false;
};

}  // namespace informer_sim::journal
