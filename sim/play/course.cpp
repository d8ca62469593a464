#include "sim/play/course.hpp"

#include <fmt/format.h>

#include "core/object/text.hpp"
#include "sim/engine/run.hpp"
#include "sim/play/pages.hpp"
#include "visualize/diagram/diagram.hpp"
#include "visualize/player/page.hpp"
#include "visualize/text/escapes.hpp"

namespace informer_sim {
namespace {

std::string courseLink(const std::string& href, std::string_view text) {
    return fmt::format("<a href=\"{}\">{}</a>", escapedHtml(href), escapedHtml(text));
}

// As the player does, it shows `backticked` spans as code.
std::string courseProse(std::string_view text) {
    std::string html;
    bool inCode = false;
    for (const char letter : escapedHtml(text)) {
        html += letter != '`' ? std::string(1, letter) : (inCode = !inCode) ? "<code>" : "</code>";
    }
    return inCode ? html + "</code>" : html;
}

std::string diagramPath(const Material& material, const View& view) {
    return fmt::format("{}-{}.svg", material.path, view.name);
}

std::string courseCard(const Material& material, bool live) {
    const Scenario scenario = material.scenario();
    const Assignment about(scenario.about);
    const bool exercise = !material.key.empty();
    const std::string page = material.path + ".html";
    const std::string stem = material.stem();
    const std::string number(leadingDigits(stem));

    std::string body = "<p>" + courseProse(about.goal) + "</p>";
    std::string links;
    if (material.group() == "lessons") links = courseLink(page + "#quiz=1", "as a quiz");
    if (!live && exercise) {
        body += fmt::format("<details><summary>Hint</summary>{}</details>", courseProse(about.hint));
        for (const char* file : {"starter.yaml", "key.yaml"}) links += courseLink(material.path + "/" + file, file);
    } else if (!live) {
        for (const View& view : views()) links += courseLink(diagramPath(material, view), view.name);
        links += courseLink(material.path + ".yaml", "script");
    }
    return fmt::format("\n<li><h3>{}{}</h3>{}<p class=\"links\">{}</p></li>",
                       number.empty() ? "" : "<span>" + number + "</span>",
                       live || !exercise ? courseLink(page, scenario.title) : escapedHtml(scenario.title), body, links);
}

std::string courseIndex(bool live) {
    std::map<std::string_view, std::string> slots{{"style", webFile("theme.css") + webFile("index.css")}};
    for (const Material& material : builtInMaterial()) slots[material.group()] += courseCard(material, live);
    slots["guide"] =
        live ? "Open a lesson and press →. At any step, ask “what if?”: cut the watch, delete a pod, or switch client."
             : "Open a lesson and press →. To change a lesson and ask “what if?”, run <code>informer-sim play</code>.";
    slots["exercise guide"] =
        live ? "Change the script until the player says that the goal is met."
             : "Save an exercise's two files in one folder. Open them with <code>informer-sim play "
               "starter.yaml</code>, or "
               "check your work with <code>informer-sim test starter.yaml --against key.yaml</code>.";
    return webFile("index.html", slots);
}

}  // namespace

std::string liveIndex() { return courseIndex(true); }

std::map<std::string, std::string> courseFiles() {
    std::map<std::string, std::string> files{{"index.html", courseIndex(false)}};
    std::vector<std::string> paths;
    std::vector<std::string> pictures;
    for (const Material& material : builtInMaterial()) {
        if (!material.key.empty()) {
            files[material.path + "/starter.yaml"] = material.text;
            files[material.path + "/key.yaml"] = material.key;
            continue;
        }
        const std::unique_ptr<History> history = recordInMemory(material.scenario());
        files[material.path + ".yaml"] = material.text;
        files[material.path + ".html"] = coursePage(material, *history);
        // A lesson is drawn where it asks its question. The sequence tells the whole story.
        const Seq question = history->endOfStep(history->stepLabelled("question").value_or(history->lastStep()));
        for (const View& view : views()) {
            const std::array position{view.name == "sequence" ? history->lastSeq() : question};
            paths.push_back(diagramPath(material, view));
            pictures.push_back(view.draw(*history, position, {}).front());
        }
    }
    pictures = renderPictures(std::move(pictures), "svg");
    for (std::size_t each = 0; each < paths.size(); ++each) files[paths[each]] = std::move(pictures[each]);
    return files;
}

}  // namespace informer_sim
