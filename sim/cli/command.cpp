#include "sim/cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <sstream>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim {
namespace {

namespace po = boost::program_options;

std::multimap<int, Command (*)()>& registry() {
    static std::multimap<int, Command (*)()> describers;
    return describers;
}

po::options_description describe(const Command& command) {
    constexpr unsigned width = 100;
    po::options_description description("Options", width);
    for (const Option& option : command.options) {
        if (option.value.empty()) {
            description.add_options()(option.name.c_str(), option.help.c_str());
        } else {
            description.add_options()(option.name.c_str(), po::value<std::string>()->value_name(option.value),
                                      option.help.c_str());
        }
    }
    description.add_options()("help,h", "show this text");
    return description;
}

}  // namespace

Registration::Registration(int place, Command (*describe)()) noexcept { registry().emplace(place, describe); }

std::vector<Command> commands() {
    std::vector<Command> all;
    for (const auto& [place, describer] : registry()) all.push_back(describer());
    return all;
}

std::vector<std::string> Arguments::all(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view option, std::string_view otherwise) const {
    return has(option) ? all(option).back() : std::string(otherwise);
}

std::uint64_t Arguments::number(std::string_view option, std::uint64_t otherwise) const {
    if (!has(option)) return otherwise;
    const std::string typed = text(option);
    if (const auto value = parseNumber<std::uint64_t>(typed)) return *value;
    throw InputError(fmt::format("--{} takes a whole number, not \"{}\"", option, typed));
}

bool Arguments::wantsJson() const {
    const std::string format = text("output", "text");
    if (format != "text" && format != "json") throw InputError(unknownWord("output format", format, {"text", "json"}));
    return format == "json";
}

Arguments parseArguments(const Command& command, const std::vector<std::string>& words) {
    const po::options_description description = describe(command);
    Arguments arguments;
    try {
        const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
        for (const po::option& given : po::command_line_parser(words).options(description).style(style).run().options) {
            std::vector<std::string>& values =
                given.position_key >= 0 ? arguments.operands : arguments.options[given.string_key];
            values.push_back(given.value.empty() ? "" : given.value.front());
        }
    } catch (const po::unknown_option& error) {
        std::vector<std::string> known;
        known.reserve(command.options.size());
        for (const Option& option : command.options) known.push_back("--" + option.name);
        throw InputError(unknownWord("option", error.get_option_name(), known));
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
    if (arguments.has("help")) return arguments;

    for (const Option& option : command.options) {
        if (!option.repeats && arguments.all(option.name).size() > 1)
            throw InputError("--" + option.name + " is given twice");
    }
    if (arguments.operands.size() < command.fewestOperands || arguments.operands.size() > command.mostOperands) {
        throw InputError(fmt::format("usage: informer-sim {0} {1} [options]\nSee informer-sim {0} --help.",
                                     command.name, command.operands));
    }
    static_cast<void>(arguments.wantsJson());
    return arguments;
}

std::string helpText(const Command& command) {
    std::ostringstream text;
    text << "Usage: informer-sim " << command.name << " " << command.operands << " [options]\n\n"
         << command.summary << ".\n";
    if (!command.details.empty()) text << "\n" << command.details << "\n";
    text << "\n" << describe(command) << "\nExamples:\n";
    for (const std::string& example : command.examples) text << "  informer-sim " << example << "\n";
    return text.str();
}

namespace option {
Option output() { return {"output", "FORMAT", "text (the default) or json"}; }
Option client() { return {"client", "CLIENT", "run the scenario under this client; see `list clients`"}; }
Option informer() { return {"informer", "NAME", "only this informer"}; }
Option at() { return {"at", "SEQ", "the position after this change (default: the end)"}; }
Option step() { return {"step", "N|LABEL", "the position at the end of this step"}; }
Option force() { return {"force", "", "replace the output file, whatever it holds"}; }
}  // namespace option

}  // namespace informer_sim
