#include "sim/play/course.hpp"

#include <fmt/format.h>

#include "core/object/errors.hpp"
#include "sim/cli/command.hpp"
#include "sim/cli/files.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

int writeCourse(const Arguments& arguments) {
    const std::filesystem::path folder = arguments.text("out");
    if (folder.empty()) throw InputError("course needs --out FOLDER");
    std::error_code error;
    if (std::filesystem::exists(folder, error) && !std::filesystem::is_directory(folder, error))
        throw InputError(folder.string() + ": this is a file, and a folder is needed");

    const std::map<std::string, std::string> files = courseFiles();
    // A file there that differs may be someone's own page, or an exercise that they have worked on.
    for (const auto& [path, content] : files) {
        const std::string file = folder / path;
        if (!arguments.has("force") && std::filesystem::exists(file, error) && readFile(file) != content)
            throw InputError(file + " exists and would change; --force replaces it");
    }
    for (const auto& [path, content] : files) {
        const std::filesystem::path parent = (folder / path).parent_path();
        if (std::filesystem::create_directories(parent, error); error)
            throw EnvironmentError(fmt::format("cannot make {}: {}", parent.string(), error.message()));
        writeFile(folder / path, content);
    }
    print(printable((folder / "index.html").string()) + "\n");
    return exit_code::Held;
}

const Registration courseRegistration(150, [] {
    return Command{
        .name = "course",
        .operands = "",
        .fewestOperands = 0,
        .mostOperands = 0,
        .summary = "Write the whole course as a folder of static pages",
        .details =
            "The folder has an index page, each lesson's player and diagrams, and the exercises without\n"
            "their solutions. Open index.html from disk, or put the folder on any web host.",
        .examples = {"course --out handout"},
        .options = {{"out", "FOLDER", "where to write it"}, {"force", "", "replace files there that differ"}},
        .run = writeCourse};
});

}  // namespace
}  // namespace informer_sim
