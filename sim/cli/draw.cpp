#include <fmt/format.h>

#include "core/object/errors.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "visualize/diagram/diagram.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

constexpr std::uint64_t largestDrawLimit = 200;

// The name with the step's number in place of its %d, or of a padded form such as %03d.
std::string frameName(const std::string& pattern, std::uint64_t step) {
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const std::size_t end = pattern.find_first_not_of("0123456789", at + 1);
        if (end == std::string::npos || pattern[end] != 'd' || end - at > 3) continue;
        const int width = end == at + 1 ? 1 : std::stoi(pattern.substr(at + 1, end - at - 1));
        return fmt::format("{}{:0{}}{}", pattern.substr(0, at), step, std::max(width, 1), pattern.substr(end + 1));
    }
    throw InputError("with --each, the name after --out needs %d for the step's number, as in step-%02d.svg");
}

struct Frames {
    std::vector<Seq> positions;
    std::vector<std::string> files;
};

Frames framesOf(const History& history, const Arguments& arguments) {
    const Seq end = position(history, arguments);
    const std::string out = arguments.text("out");
    if (!arguments.has("each")) {
        if (arguments.has("from")) throw InputError("--from goes with --each");
        return {{end}, {out}};
    }
    const std::uint64_t first = arguments.number("from", 1);
    const std::uint64_t last = history.stepAt(end);
    if (last == 0) throw InputError("--each has no step to draw");
    if (first == 0 || first > last) throw InputError(fmt::format("--from takes a step from 1 to {}", last));
    if (last - first >= mostFrames) {
        throw InputError(fmt::format(
            "--each would write {} files, past the limit of {}; choose a range, such as --from {} --step {}",
            last - first + 1, mostFrames, last - mostFrames + 1, last));
    }
    Frames frames;
    for (std::uint64_t step = first; step <= last; ++step) {
        frames.positions.push_back(std::min(history.endOfStep(step), end));
        frames.files.push_back(frameName(out, step));
    }
    return frames;
}

int draw(const Arguments& arguments) {
    if (!arguments.has("out")) throw InputError("draw needs --out FILE, ending in .dot, .svg, .png or .pdf");
    const std::string format = pictureFormat(arguments.text("out"));
    const View& view = rowNamed(views(), "view", arguments.text("view", views().front().name));
    Focus focus{arguments.text("informer"), arguments.text("index"), arguments.text("key"),
                arguments.number("limit", 0)};
    if (arguments.has("title")) focus.title = arguments.text("title");
    if (arguments.has("limit") && (focus.limit == 0 || focus.limit > largestDrawLimit)) {
        throw InputError(fmt::format("--limit takes a number from 1 to {}", largestDrawLimit));
    }

    const std::unique_ptr<History> history = loadHistory(arguments.operands.front(), arguments);
    const Frames frames = framesOf(*history, arguments);
    for (const std::string& file : frames.files) refuseToOverwrite(file, arguments.operands);
    const std::vector<std::string> pictures = renderPictures(view.draw(*history, frames.positions, focus), format);
    for (std::size_t each = 0; each < pictures.size(); ++each) writeFile(frames.files[each], pictures[each]);

    if (arguments.wantsJson()) {
        print(jsonDocument({{"view", view.name}, {"format", format}, {"files", frames.files}}));
    } else {
        for (const std::string& file : frames.files) print(printable(file) + "\n");
    }
    return exit_code::Held;
}

const Registration drawRegistration(80, [] {
    std::string details = "Views:";
    for (const View& view : views()) details += fmt::format("\n  {:<10}{}", view.name, view.about);
    details += "\n\nAll formats but .dot need Graphviz. A SCENARIO may stand in place of the JOURNAL.";
    return Command{
        .name = "draw",
        .operands = "JOURNAL --out FILE",
        .summary = "Draw the cache as a diagram",
        .details = details,
        .examples = {"draw three-maps --out cache.svg", "draw three-maps --view maps --key web/frontend --out maps.pdf",
                     "draw tombstone --view pipeline --each --out step-%02d.png"},
        .options = {{"out", "FILE", "where to write: .dot, .svg, .png or .pdf"},
                    {"view", "VIEW", "index (the default), maps, pipeline or sequence"},
                    option::at(),
                    option::step(),
                    {"each", "", "a picture of every step up to the position, in one layout; FILE needs %d"},
                    {"from", "N", "with --each, the first step to draw"},
                    option::informer(),
                    {"index", "NAME", "only this index"},
                    {"key", "KEY", "only this object; in maps, the object to index"},
                    {"limit", "N", "how many entries a list shows before it folds"},
                    {"title", "TEXT", "in place of the run's title; \"\" leaves the heading out"},
                    option::client(),
                    option::output()},
        .run = draw};
});

}  // namespace
}  // namespace informer_sim
