#pragma once

#include <string>
#include <vector>

#include "core/history/run_info.hpp"
#include "core/invariants/audit.hpp"

namespace informer_sim {

// A step that did not go as its scenario says.
struct FailedStep {
    std::uint64_t step = 0;
    std::size_t line = 0;
    std::string message;
    std::string difference{};
};

// How a run ended.
struct Verdict {
    const RunInfo& info;
    const Audit& audit;  // finished
    std::uint64_t expectations = 0;
    std::vector<FailedStep> failures{};
    std::vector<std::string> notes{};  // whatever else the reader should know, a sentence each
    std::string journal{};             // where it is kept, if anywhere
    bool complete = true;

    // Every expectation was met, and exactly the invariants in `violates` broke.
    bool passed() const;
};

// One violation as a raw sentence: "index-sound breaks for KEY in index NAME: expected ..., found ...".
std::string violationPhrase(const Violation& violation);
// The note for a scenario whose `bugs` this client never had.
std::string unusedBugsNote(const std::vector<std::string>& bugs, std::string_view client);
// A difference as the engine words it, printable, coloured and indented.
std::string paintedDifference(std::string_view difference, std::size_t indent);

// Each failure and violation, then a summary. Ready to print.
std::string verdictText(const Verdict& verdict);
// Every invariant: held, broken, or not checked and why. Ready to print.
std::string invariantsText(const Verdict& verdict);
// Both of them. `more` is a JSON object whose fields are added, or take the place of the verdict's own.
std::string verdictJson(const Verdict& verdict, std::string_view more = "{}");

}  // namespace informer_sim
