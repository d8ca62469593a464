#include "sim/cli/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "core/history/journal.hpp"
#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string lastError() { return std::generic_category().message(errno); }

}  // namespace

std::string readFile(const std::string& path) {
    constexpr std::size_t largest = 256U << 20U;
    constexpr std::size_t chunk = 1U << 14U;
    const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* file = path == "-" ? stdin : opened.get();
    std::string content;
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        if (content.size() > largest)
            throw InputError(fmt::format("{}: larger than the limit of {} MiB", path, largest >> 20U));
        const std::size_t size = content.size();
        content.resize(size + chunk);
        content.resize(size + std::fread(content.data() + size, 1, chunk, file));
    }
    if (file == nullptr || std::ferror(file) != 0) throw InputError(fmt::format("{}: {}", path, lastError()));
    return content;
}

void refuseToOverwriteInput(const fs::path& output, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, missing)) {
            throw InputError(
                fmt::format("{} is an input of this command; choose another name for the output", output.string()));
        }
    }
}

void refuseToOverwrite(const fs::path& output, const std::vector<std::string>& inputs) {
    refuseToOverwriteInput(output, inputs);
    if (looksLikeJournal(output)) {
        throw InputError(output.string() + " is a journal or another database; choose another name for the output");
    }
}

void writeFile(const fs::path& path, std::string_view content) {
    std::error_code error;
    const fs::file_status existing = fs::status(path, error);
    // A device or a pipe cannot be replaced, and a link should stay a link.
    const bool inPlace = fs::exists(existing) && !fs::is_regular_file(existing);
    const fs::path target = fs::is_regular_file(existing) ? fs::canonical(path) : path;
    const fs::path draft = inPlace ? target : fs::path(fmt::format("{}.{}.tmp", target.string(), getpid()));

    File file(std::fopen(draft.c_str(), inPlace ? "wb" : "wbx"));
    const bool created = file && !inPlace;
    if (created && fs::exists(existing)) fs::permissions(draft, existing.permissions(), error);
    if (file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
        std::fclose(file.release()) == 0 && (inPlace || std::rename(draft.c_str(), target.c_str()) == 0)) {
        return;
    }
    const std::string cause = lastError();
    if (created) fs::remove(draft, error);
    throw EnvironmentError(fmt::format("cannot write {}: {}", path.string(), cause));
}

}  // namespace informer_sim
