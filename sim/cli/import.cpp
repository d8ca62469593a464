#include <fmt/format.h>

#include "sim/capture/importer.hpp"
#include "sim/capture/scenario_writer.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/outcome.hpp"
#include "sim/stop_signals.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/stats.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

FeedOptions feedOptionsOf(const Arguments& arguments) {
    FeedOptions options;
    NameSet names{namespaceIndex};
    for (const std::string& index : arguments.all("index")) {
        const std::size_t equals = index.find('=');
        if (equals == 0 || equals == std::string::npos || index.front() == '.' || index.front() == '{') {
            throw InputError(
                fmt::format("--index takes NAME=PATH, as in byNodeName=.spec.nodeName, not \"{}\"", index));
        }
        const Name name = index.substr(0, equals);
        if (!names.insert(name).second)
            throw InputError(fmt::format("--index: there is an index named {} already", name.str()));
        options.indexes.emplace_back(name, JsonPath(index.substr(equals + 1)));
    }
    for (const std::string& path : arguments.all("drop")) options.drop.push_back(JsonPath::toDrop(path));
    return options;
}

RunInfo importInfoOf(const Arguments& arguments, const FeedOptions& options) {
    std::vector<std::string> names;
    names.reserve(arguments.operands.size());
    for (const std::string& operand : arguments.operands)
        names.push_back(std::filesystem::path(captureName(operand)).filename());
    RunInfo info{.imported = true, .sourceName = someOf(names), .checks = defaultChecks()};
    info.title = "Imported from " + info.sourceName;
    info.client = clientNamed(arguments.text("client", info.client)).name;
    for (const auto& [name, path] : options.indexes) info.paths.push_back(path.text().str());
    return info;
}

// A pipe cannot be read again, so whatever can be refused is refused before it is read at all.
void checkImportFiles(const Arguments& arguments) {
    if (std::count(arguments.operands.begin(), arguments.operands.end(), "-") > 1) throw InputError("- is given twice");
    std::error_code error;
    for (const std::string& operand : arguments.operands) {
        if (operand == "-") continue;
        if (!std::filesystem::exists(operand, error)) throw InputError(operand + ": no such file");
        if (std::filesystem::is_directory(operand, error))
            throw InputError(operand + ": this is a folder; name the files in it, in order");
    }
    if (!arguments.has("to-scenario")) {
        if (arguments.has("key")) throw InputError("--key chooses the keys for --to-scenario, which is not given");
        return;
    }
    const std::filesystem::path scenario = arguments.text("to-scenario");
    if (scenario.empty() || scenario == "-") throw InputError("--to-scenario needs a file name");
    refuseToOverwrite(scenario, arguments.operands);
    const auto resolved = [&](const std::filesystem::path& path) {
        return weakly_canonical(absolute(path, error), error);
    };
    if (resolved(scenario) == resolved(journalPath(arguments)))
        throw InputError("the scenario and the journal need different names");
    if (std::filesystem::is_regular_file(scenario, error) && !arguments.has("force")) {
        throw InputError(scenario.string() + " exists; give --force to replace it");
    }
    if (!std::filesystem::is_directory(resolved(scenario).parent_path(), error)) {
        throw EnvironmentError(fmt::format("cannot write {}: no such folder", scenario.string()));
    }
}

std::vector<std::string> importNotes(const Reading& reading) {
    std::vector<std::string> notes;
    for (const InvariantInfo& invariant : invariants()) {
        if (invariant.optIn || !invariant.needsServer) continue;
        notes.push_back(
            fmt::format("{} is not checked: a capture does not show what the server held.", invariant.name));
    }
    if (reading.secretsRedacted > 0) {
        notes.push_back(fmt::format("The values of {} are replaced by REDACTED; --keep-secrets keeps them.",
                                    counted(reading.secretsRedacted, "Secret")));
    }
    return notes;
}

std::string importJson(const Importer& importer, const State& state) {
    const Feed::Counts& counts = importer.counts();
    return compactJson({{"bytesRead", importer.reading().bytes},
                        {"lists", counts.lists},
                        {"listed", counts.listed},
                        {"events", counts.events},
                        {"secretsRedacted", importer.reading().secretsRedacted},
                        {"warnings", importer.warnings()},
                        {"stats", statsJson(state)}});
}

std::string importSummary(const Importer& importer, const State& state) {
    const Feed::Counts& counts = importer.counts();
    return fmt::format("Read {}: {} with {}, and {}.\n\n{}\n", bytesText(importer.reading().bytes),
                       counted(counts.lists, "list"), counted(counts.listed, "object"), counted(counts.events, "event"),
                       statsText(state));
}

// What becomes of a journal that this import began, when the import stops short.
void abandonJournal(std::optional<Recording>& recording, const std::string& path, std::uint64_t stepsToKeep) {
    if (stepsToKeep > 0) {
        recording->flush();
        printNotice(
            fmt::format("informer-sim: {} is marked incomplete, and holds {}", path, counted(stepsToKeep, "step")));
        return;
    }
    recording.reset();
    std::error_code error;
    const std::string written = std::filesystem::weakly_canonical(path, error);
    for (const char* ending : {"", "-wal", "-shm"}) std::filesystem::remove(written + ending, error);
}

int importCommand(const Arguments& arguments) {
    const FeedOptions informers = feedOptionsOf(arguments);
    const RunInfo info = importInfoOf(arguments, informers);
    checkImportFiles(arguments);
    catchStopSignals(SecondSignal::AsksAgain);  // `timeout` sends its signal twice

    const std::string journal = journalPath(arguments);
    const bool journalIsNew = !journal.empty() && !std::filesystem::exists(journal);
    std::optional<Recording> recording(std::in_place, arguments, info, false);
    std::optional<ScenarioWriter> scenario;
    // Never freed: the process ends with the command, and a large cache is slow to take apart.
    static Audit& audit = *new Audit(info);
    for (Observer* observer : recording->observers()) audit.addObserver(*observer);
    if (arguments.has("to-scenario")) audit.addObserver(scenario.emplace(info, arguments.all("key")));
    static Importer& importer =
        *new Importer(audit, {arguments.operands, informers, arguments.has("keep-secrets"), !arguments.has("quiet")});

    const auto abandon = [&](bool keep) {
        audit.commit();
        if (journalIsNew) abandonJournal(recording, journal, keep ? audit.state().step : 0);
    };
    try {
        importer.run(stopSignalled(), [&] { recording->flush(); });
        if (scenario) writeFile(arguments.text("to-scenario"), scenario->text(audit.state()));
    } catch (const Interrupted&) {
        constexpr int signalled = 128;
        abandon(true);
        printNotice("informer-sim: interrupted");
        return signalled + stopSignal();
    } catch (const InputError&) {
        // The journal may be the only record of what a pipe gave.
        abandon(importer.reading().piped);
        throw;
    }

    const Verdict verdict{.info = info, .audit = audit, .notes = importNotes(importer.reading())};
    if (arguments.wantsJson()) return recording->finish(verdict, importJson(importer, audit.state()));
    if (!arguments.has("quiet")) print(importSummary(importer, audit.state()));
    const int status = recording->finish(verdict);
    if (scenario) {
        constexpr std::size_t readable = 200;
        print(fmt::format("Scenario: {} ({}{})\n", printable(arguments.text("to-scenario")),
                          counted(scenario->steps(), "step"),
                          scenario->steps() > readable ? "; --key makes it smaller" : ""));
    }
    return status;
}

std::vector<Option> importOptions() {
    std::vector<Option> options =
        withRecordingOptions({{"client", "CLIENT", "the client whose informer is fed; see `list clients`"},
                              {"index", "NAME=PATH", "add an index on a JSONPath; may be repeated", true},
                              {"drop", "PATH", "remove this field from every object; may be repeated", true},
                              {"keep-secrets", "", "keep the values of Secrets, in the journal and the scenario"},
                              {"to-scenario", "FILE", "also write a scenario that does what the captures do"},
                              {"key", "KEY", "put only this namespace/name in the scenario; may be repeated", true}});
    // An import is summed up, not narrated.
    std::erase_if(options, [](const Option& option) { return option.name == "all"; });
    for (Option& option : options) {
        if (option.name == "quiet") option.help = "print only the result: no progress or statistics";
        if (option.name == "force") option.help = "replace the journal and the scenario, whatever they hold";
    }
    return options;
}

const Registration importRegistration(130, [] {
    return Command{
        .name = "import",
        .operands = "CAPTURE...",
        .mostOperands = Command::any,
        .summary = "Run real list and watch output through an informer, and keep its journal",
        .details =
            "A CAPTURE is a file, or - for standard input, with lists, watch events or manifests in JSON or\n"
            "YAML. They are read in the order given, and a later list is a relist. To make one:\n"
            "  kubectl get pods -A -o json > pods.json\n"
            "  kubectl get pods -A -w --output-watch-events -o json | informer-sim import -",
        .examples = {"import pods.json watch.jsonl --index byNodeName=.spec.nodeName --journal pods.db",
                     "import watch.jsonl --no-journal --to-scenario bug.yaml --key shop/web-0"},
        .options = importOptions(),
        .run = importCommand};
});

}  // namespace
}  // namespace informer_sim
