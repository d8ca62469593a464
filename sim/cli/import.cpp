#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "core/object/json_text.hpp"
#include "sim/capture/assembler.hpp"
#include "sim/capture/progress.hpp"
#include "sim/capture/reader.hpp"
#include "sim/capture/scenario_writer.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/inputs.hpp"
#include "sim/cli/outcome.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/stats.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

std::atomic<bool> importStopped = false;
std::atomic<int> importStopSignal = 0;

// The first Ctrl-C ends the import in good order, and the second ends the process.
void stopImportOnSignals() {
    struct sigaction action{};
    action.sa_handler = [](int number) {
        importStopSignal = number;
        importStopped = true;
    };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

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

std::string shortCaptureName(const std::string& operand) {
    return std::filesystem::path(captureName(operand)).filename();
}

RunInfo importInfoOf(const Arguments& arguments, const FeedOptions& options) {
    std::vector<std::string> names;
    for (const std::string& operand : arguments.operands) names.push_back(shortCaptureName(operand));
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
        if (operand != "-" && !std::filesystem::exists(operand, error)) throw InputError(operand + ": no such file");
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

// One run of the command.
class Import {
public:
    explicit Import(const Arguments& arguments, FeedOptions options)
        : arguments_(arguments),
          info_(importInfoOf(arguments, options)),
          journal_(journalPath(arguments)),
          journalIsNew_(!journal_.empty() && !std::filesystem::exists(journal_)),
          recording_(std::in_place, arguments, info_, false),
          audit_(info_),
          progress_(arguments.operands, !arguments.has("quiet")),
          feed_(audit_, withWarnings(std::move(options))) {
        for (Observer* observer : recording_->observers()) audit_.addObserver(*observer);
        if (arguments.has("to-scenario")) audit_.addObserver(scenario_.emplace(info_, arguments.all("key")));
    }

    int run() {
        try {
            readCaptures();
            if (scenario_) writeFile(arguments_.text("to-scenario"), scenario_->text(audit_.state()));
        } catch (const Interrupted&) {
            constexpr int signalled = 128;
            abandon(true);
            printNotice("informer-sim: interrupted");
            return signalled + importStopSignal;
        } catch (const InputError&) {
            abandon(live_);
            throw;
        }
        return report();
    }

private:
    FeedOptions withWarnings(FeedOptions options) {
        options.warn = [this](const std::string& warning) {
            progress_.clear();
            printNotice("informer-sim: warning: " + warning);
            appendQuoted(warningsJson_ += warningsJson_.empty() ? "" : ",", warning);
        };
        return options;
    }

    void readCaptures() {
        Assembler assembler(feed_);
        CaptureReader reader(arguments_.operands, info_.parsedPaths(), arguments_.has("keep-secrets"), importStopped);
        std::optional<std::size_t> capture;
        while (std::optional<Batch> batch = reader.next()) {
            if (std::exchange(capture, batch->capture) != batch->capture)
                assembler.beginCapture(captureName(arguments_.operands[*capture]));
            for (Record& record : batch->records) assembler.take(std::move(record));
            if (batch->quiet) assembler.quiet();
            if (batch->live) keepReadersCurrent(*batch);
            progress_.update(batch->bytes, feed_.counts(), batch->quiet);
            live_ = live_ || batch->live;
            bytes_ = batch->bytes;
            secretsRedacted_ = batch->secretsRedacted;
        }
        assembler.finish();
        progress_.clear();
    }

    // A steady trickle never goes quiet. A flood needs no help: it fills the journal's own batches.
    void keepReadersCurrent(const Batch& batch) {
        constexpr std::uint64_t flood = 8U << 20U;
        const auto now = std::chrono::steady_clock::now();
        if (!batch.quiet && now - lastLook_ < std::chrono::seconds(1)) return;
        const bool trickles = batch.bytes - std::exchange(bytesAtLastLook_, batch.bytes) < flood;
        lastLook_ = now;
        if ((!batch.quiet && !trickles) || audit_.state().step == 0) return;
        audit_.commit();
        recording_->flush();
    }

    // A new journal is kept, marked incomplete, only where it may be the sole record. An earlier one stays.
    void abandon(bool keep) {
        progress_.clear();
        if (!journalIsNew_) return;
        keep = keep && audit_.state().step > 0;
        if (keep) {
            audit_.commit();
            recording_->flush();
            printNotice(fmt::format("informer-sim: {} holds the first {}, and is marked incomplete", journal_,
                                    counted(audit_.state().step, "step")));
        }
        recording_.reset();
        std::error_code error;
        const std::string written = std::filesystem::weakly_canonical(journal_, error);
        for (const char* ending : {"", "-wal", "-shm"}) {
            if (!keep) std::filesystem::remove(written + ending, error);
        }
    }

    std::vector<std::string> notes() const {
        std::vector<std::string> all;
        for (const InvariantInfo& invariant : invariants()) {
            if (invariant.optIn || !invariant.needsServer) continue;
            all.push_back(
                fmt::format("{} is not checked: a capture does not show what the server held.", invariant.name));
        }
        if (secretsRedacted_ > 0) {
            all.push_back(fmt::format("The values of {} are replaced by REDACTED; --keep-secrets keeps them.",
                                      counted(secretsRedacted_, "Secret")));
        }
        return all;
    }

    int report() {
        const Feed::Counts& counts = feed_.counts();
        const Verdict verdict{.info = info_, .audit = audit_, .notes = notes()};
        if (arguments_.wantsJson()) {
            return recording_->finish(
                verdict,
                fmt::format(
                    R"({{"bytesRead":{},"lists":{},"listed":{},"events":{},"secretsRedacted":{},"warnings":[{}],"stats":{}}})",
                    bytes_, counts.lists, counts.listed, counts.events, secretsRedacted_, warningsJson_,
                    statsJson(audit_.state())));
        }
        if (!arguments_.has("quiet")) {
            print(fmt::format("Read {} under {}: {} with {}, and {}.\n\n{}\n", bytesText(bytes_), info_.client,
                              counted(counts.lists, "list"), counted(counts.listed, "object"),
                              counted(counts.events, "event"), statsText(audit_.state())));
        }
        const int status = recording_->finish(verdict);
        if (scenario_) {
            constexpr std::size_t readable = 200;
            print(fmt::format("Scenario: {} ({}{})\n", printable(arguments_.text("to-scenario")),
                              counted(scenario_->steps(), "step"),
                              scenario_->steps() > readable ? "; --key makes it smaller" : ""));
        }
        return status;
    }

    const Arguments& arguments_;
    RunInfo info_;
    std::string journal_;
    bool journalIsNew_;
    std::optional<Recording> recording_;
    std::optional<ScenarioWriter> scenario_;
    Audit audit_;
    Progress progress_;
    Feed feed_;
    std::string warningsJson_;
    std::uint64_t bytes_ = 0;
    std::uint64_t secretsRedacted_ = 0;
    bool live_ = false;
    std::chrono::steady_clock::time_point lastLook_ = std::chrono::steady_clock::now();
    std::uint64_t bytesAtLastLook_ = 0;
};

int importCommand(const Arguments& arguments) {
    FeedOptions options = feedOptionsOf(arguments);
    checkImportFiles(arguments);
    stopImportOnSignals();
    return Import(arguments, std::move(options)).run();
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
