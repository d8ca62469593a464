#include <filesystem>

#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/play/site.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// An exercise can be named by its folder, on disk or built in.
Scenario scenarioOrStarter(const std::string& operand) {
    std::error_code missing;
    if (std::filesystem::exists(operand + "/starter.yaml", missing)) return loadScenario(operand + "/starter.yaml");
    try {
        return loadScenario(operand);
    } catch (const InputError& first) {
        if (std::filesystem::exists(operand, missing)) throw;
        try {
            return loadScenario(operand + "/starter");
        } catch (const InputError&) {
            throw first;
        }
    }
}

Material materialToPlay(const Arguments& arguments) {
    const Scenario scenario = scenarioOrStarter(arguments.operands.front());
    Material material{.path = "opened", .fileName = scenario.name, .text = scenario.text};
    for (const Material& builtIn : builtInMaterial()) {
        if (builtIn.fileName == scenario.name && builtIn.text == scenario.text) material = builtIn;
    }
    const auto beside = [&](const char* name) {
        const std::filesystem::path file = std::filesystem::path(scenario.name).replace_filename(name);
        std::error_code missing;
        return std::filesystem::exists(file, missing) ? loadScenario(file).text : "";
    };
    if (arguments.has("against")) {
        material.key = loadScenario(arguments.text("against")).text;
    } else if (material.key.empty() && std::filesystem::path(scenario.name).filename() == "starter.yaml") {
        material.key = beside("key.yaml");
        material.solution = beside("solution.yaml");
    }
    return material;
}

int playLive(const Arguments& arguments) {
    std::function<Material()> open;
    if (!arguments.operands.empty()) {
        // A file is read again at each visit, so a reload shows what was saved. A pipe can be read only once.
        std::error_code missing;
        const std::filesystem::file_status status = std::filesystem::status(arguments.operands.front(), missing);
        const bool onDisk = std::filesystem::is_regular_file(status) || std::filesystem::is_directory(status);
        open = [&arguments, onDisk, first = materialToPlay(arguments)] {
            return onDisk ? materialToPlay(arguments) : first;
        };
    } else if (arguments.has("against")) {
        throw InputError("--against needs a scenario to grade");
    }
    if (arguments.has("client")) clientNamed(arguments.text("client"));
    PlaySite site(open, arguments.text("client"));
    http::LoopbackServer server(arguments.number("port", 0),
                                [&](const http::Request& request) { return site.answer(request); });
    server.run([] { printNotice("open that address in a browser; Ctrl-C stops the player"); });
    return exit_code::Held;
}

const Registration playRegistration(20, [] {
    return Command{.name = "play",
                   .operands = "[SCENARIO|EXERCISE]",
                   .fewestOperands = 0,
                   .summary = "Open the player in a browser, live, to ask \"what if?\"",
                   .details =
                       "With no operand it lists the lessons and exercises. It listens on 127.0.0.1 only, and never\n"
                       "writes your file: the page has a Download button.",
                   .examples = {"play", "play tombstone --port 8080", "play get-a-tombstone",
                                "play homework.yaml --against key.yaml"},
                   .options = {{"port", "N", "the port to listen on; by default, or with 0, a free one"},
                               {"against", "KEY", "say when the scenario meets this key's goal"},
                               option::client()},
                   .run = playLive};
});

}  // namespace
}  // namespace informer_sim
