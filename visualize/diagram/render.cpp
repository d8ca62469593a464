#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"
#include "visualize/diagram/diagram.hpp"

extern char** environ;

namespace informer_sim {
namespace {

// A private folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder() {
        std::error_code error;
        std::string pattern = std::filesystem::temp_directory_path(error) / "informer-sim-XXXXXX";
        if (error || mkdtemp(pattern.data()) == nullptr) {
            throw EnvironmentError("cannot make a temporary folder for Graphviz: " +
                                   (error ? error.message() : std::generic_category().message(errno)));
        }
        path_ = std::filesystem::absolute(pattern);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string pathOf(const std::string& name) const { return path_ / name; }

    void write(const std::string& name, const std::string& content) const {
        if (!(std::ofstream(pathOf(name)) << content).flush()) throw EnvironmentError("cannot write " + pathOf(name));
    }

    std::string read(const std::string& name) const {
        std::ostringstream content;
        content << std::ifstream(pathOf(name), std::ios::binary).rdbuf();
        return content.str();
    }

private:
    std::filesystem::path path_;
};

// Returns whether it succeeded. What it says goes to the log.
bool runGraphviz(std::vector<std::string> words, const std::string& log) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    pid_t child = 0;
    const int error = posix_spawnp(&child, argv.front(), &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw EnvironmentError(
            fmt::format("cannot run `dot`, which is part of Graphviz: {}\n"
                        "Install the package graphviz, or write a .dot file, which needs nothing else.",
                        std::generic_category().message(error)));
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace

std::string pictureFormat(const std::filesystem::path& file) {
    const std::string ending = lowerCased(file.extension().string());
    if (ending == ".dot" || ending == ".svg" || ending == ".png" || ending == ".pdf") return ending.substr(1);
    throw InputError(fmt::format("{}: a picture's name must end in .dot, .svg, .png or .pdf", file.string()));
}

// One process draws them all, since loading fonts takes longer than a picture does.
std::vector<std::string> renderPictures(std::vector<std::string> pictures, const std::string& format) {
    if (format == "dot" || pictures.empty()) return pictures;
    const ScratchFolder folder;
    std::vector<std::string> words{"dot", "-T" + format, "-O"};
    // Two pixels a point, up to a width of 2,880.
    if (format == "png") words.insert(words.end(), {"-Gdpi=144", "-Gsize=20,200"});
    for (std::size_t each = 0; each < pictures.size(); ++each) {
        folder.write(std::to_string(each), pictures[each]);
        words.push_back(folder.pathOf(std::to_string(each)));
    }
    const bool succeeded = runGraphviz(words, folder.pathOf("log"));
    for (std::size_t each = 0; each < pictures.size(); ++each) {
        pictures[each] = folder.read(fmt::format("{}.{}", each, format));
        if (!succeeded || pictures[each].empty()) {
            throw EnvironmentError(fmt::format("Graphviz could not draw the {} file\n{}", format, folder.read("log")));
        }
    }
    return pictures;
}

}  // namespace informer_sim
