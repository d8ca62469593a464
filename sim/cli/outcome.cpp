#include "sim/cli/outcome.hpp"

#include "sim/cli/inputs.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {

std::vector<Option> withRecordingOptions(std::vector<Option> own) {
    own.insert(own.end(), {{"journal", "FILE", "where to keep the journal (default: the input's name with .db, here)"},
                           {"no-journal", "", "keep no journal"},
                           {"force", "", "replace the journal's file, whatever it holds"},
                           {"quiet", "", "print no narration, only the result"},
                           {"all", "", "narrate every change of a long step"},
                           option::output()});
    return own;
}

Recording::Recording(const Arguments& arguments, const RunInfo& info, bool narrates)
    : json_(arguments.wantsJson()), path_(journalPath(arguments)) {
    if (!path_.empty()) journal_ = std::make_unique<JournalWriter>(path_, info, arguments.has("force"));
    if (!narrates || json_ || arguments.has("quiet")) return;
    narrator_.emplace(Narrator::Options{.folds = !arguments.has("all")});
    print(introduction(info));
}

std::vector<Observer*> Recording::observers() {
    std::vector<Observer*> all;
    if (journal_) all.push_back(journal_.get());
    if (narrator_) all.push_back(&*narrator_);
    return all;
}

void Recording::follow(const Audit& audit) {
    if (narrator_) narrator_->follow(audit.findings());
}

void Recording::flush() {
    if (journal_) journal_->flush();
    flushNarration();
}

void Recording::flushNarration() {
    if (narrator_) narrator_->flush();
    finishPrinting();
}

int Recording::finish(Verdict verdict, std::string_view moreJson) {
    if (narrator_) narrator_->flush();
    if (journal_) journal_->finish();
    verdict.journal = path_;
    if (json_) {
        printJson(verdictJson(verdict, moreJson));
    } else {
        print((narrator_ ? "\n" : "") + verdictText(verdict));
    }
    return verdict.passed() ? exit_code::Held : exit_code::Failed;
}

}  // namespace informer_sim
