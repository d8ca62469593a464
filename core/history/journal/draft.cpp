#include "core/history/journal/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/history/journal.hpp"
#include "core/object/errors.hpp"

namespace informer_sim::journal {
namespace {

constexpr mode_t readAndWrite = 0666;
constexpr const char* busy = "another process is writing it";

std::string systemCause() { return std::generic_category().message(errno); }

bool isLocked(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}

// An import may be the only record of what a cluster did, while a run can be made again.
const char* reasonToKeep(const std::filesystem::path& path) {
    try {
        return openJournal(path)->info().imported ? "is the journal of an import" : nullptr;
    } catch (const InputError&) {
        return "is not a journal that `run` wrote";
    }
}

}  // namespace

Draft::Draft(const std::filesystem::path& path, bool force) : given_(path) {
    std::error_code error;
    // A link should stay a link.
    target_ = std::filesystem::weakly_canonical(path, error);
    if (error) fail(error.message());
    if (std::filesystem::exists(target_, error) && !std::filesystem::is_regular_file(target_, error)) {
        throw InputError(given_.string() + " is not an ordinary file; choose another name for the journal");
    }
    hidden_ = target_.parent_path() / ("." + target_.filename().string() + ".draft");
    try {
        claim(force);
    } catch (...) {
        release();
        throw;
    }
}

Draft::~Draft() { release(); }

void Draft::claim(bool force) {
    descriptor_ = open(hidden_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, readAndWrite);
    if (descriptor_ < 0) fail(systemCause());
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) fail(errno == EWOULDBLOCK ? busy : systemCause());
    // Another writer may have published this very file between the two calls.
    struct stat held{};
    struct stat named{};
    locked_ = fstat(descriptor_, &held) == 0 && stat(hidden_.c_str(), &named) == 0 && held.st_ino == named.st_ino;
    if (!locked_ || isLocked(target_)) fail(busy);

    replacesFile_ = stat(target_.c_str(), &named) == 0;
    if (const char* reason = replacesFile_ && !force ? reasonToKeep(target_) : nullptr) {
        throw InputError(fmt::format("{} exists and {}; give --force to replace it, or another name with --journal",
                                     given_.string(), reason));
    }
    if (replacesFile_) fchmod(descriptor_, (named.st_mode & readAndWrite) | S_IRUSR | S_IWUSR);
    // A writer that was killed may have left its draft.
    if (held.st_size > 0 && ftruncate(descriptor_, 0) != 0) fail(systemCause());
}

void Draft::release() {
    if (locked_ && !published_) unlink(hidden_.c_str());
    if (descriptor_ >= 0) close(descriptor_);
}

void Draft::publish(bool growing) {
    struct stat held{};
    if (fstat(descriptor_, &held) != 0) fail(systemCause());
    // SQLite would apply an earlier file's log to this one. A new, empty one tells readers to take locks.
    for (const std::string_view ending : {"-journal", "-wal", "-shm"}) {
        const std::string side = target_.string().append(ending);
        unlink(side.c_str());
        if (!growing || ending == "-journal") continue;
        const int made = open(side.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, held.st_mode & readAndWrite);
        if (made < 0) fail(systemCause());
        close(made);
    }
    if (rename(hidden_.c_str(), target_.c_str()) != 0) fail(systemCause());
    published_ = true;
}

void Draft::fail(const std::string& cause) const {
    throw EnvironmentError(fmt::format("cannot write {}: {}", given_.string(), cause));
}

}  // namespace informer_sim::journal
