#pragma once

#include <memory>
#include <optional>

#include "core/history/journal.hpp"
#include "sim/cli/command.hpp"
#include "visualize/text/narrator.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {

// --journal, --no-journal, --force, --quiet, --all and --output, after a command's own options.
std::vector<Option> withRecordingOptions(std::vector<Option> own);

// What `run` and `import` do around their work: journal it, narrate it, sum it up.
class Recording {
public:
    // Opens the journal. Narrates unless --quiet or --output json is given, or `narrates` is false.
    Recording(const Arguments& arguments, const RunInfo& info, bool narrates = true);

    std::vector<Observer*> observers();
    // Lets the narration tell each violation where it happens.
    void follow(const Audit& audit);
    // Shows and saves all that is committed. Call it between transactions, when the input goes quiet.
    void flush();
    // Shows the step that is being told, as when bad input cuts it short.
    void flushNarration();
    // Completes the journal, prints the verdict and returns the exit status. `moreJson` is as for verdictJson.
    int finish(Verdict verdict, std::string_view moreJson = "{}");

private:
    bool json_;
    std::string path_;
    std::unique_ptr<JournalWriter> journal_;
    std::optional<Narrator> narrator_;
};

}  // namespace informer_sim
