#include "visualize/text/verdict.hpp"

#include <fmt/format.h>

#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

std::string placePhrase(const Violation& violation) {
    std::vector<std::string> parts;
    if (!violation.key.empty()) parts.push_back("key " + violation.key.str());
    if (!violation.index.empty()) parts.push_back("index " + violation.index.str());
    if (!violation.handler.empty()) parts.push_back("handler " + violation.handler.str());
    return someOf(parts);
}

// Empty if it was checked.
std::string whyUnchecked(const InvariantInfo& invariant, const Verdict& verdict) {
    if (verdict.audit.findings().checks(invariant.id)) return {};
    if (verdict.info.imported && invariant.needsServer) return "a capture does not show what the server held";
    return invariant.optIn ? "it is opt-in" : "the scenario's `check` leaves it out";
}

std::string failuresText(const Verdict& verdict) {
    constexpr std::size_t shown = 10;
    std::string text;
    for (const FailedStep& failure : std::span(verdict.failures).first(std::min(shown, verdict.failures.size()))) {
        text += painted(
            fmt::format("{}:{}: step {}: {}", verdict.info.sourceName, failure.line, failure.step, failure.message),
            Tone::Bad);
        text += painted(failure.difference.empty() ? "" : "  (- expected, + found)", Tone::Faint) + "\n" +
                paintedDifference(failure.difference, 4) + "\n";
    }
    return verdict.failures.size() > shown ? text + "More failures follow; --output json has them.\n\n" : text;
}

std::string violationsText(const InvariantInfo& invariant, const Verdict& verdict) {
    constexpr std::uint64_t most = 3;
    const Findings& findings = verdict.audit.findings();
    const bool meant = contains(verdict.info.violates, invariant.name);
    std::string text;
    std::uint64_t shown = 0;
    for (const Violation& violation : findings.violations()) {
        if (violation.invariant != invariant.id || shown == most) continue;
        if (shown++ == 0) {
            text += painted(fmt::format("{} broke{}", invariant.name, meant ? ", on purpose" : ""),
                            meant ? Tone::Warning : Tone::Bad) +
                    "\n" + hanging("  ", 2, fmt::format("The rule: {}.", invariant.about), Tone::Faint);
        }
        const std::string place = placePhrase(violation);
        text += "  " + painted(fmt::format("at change {} (step {}): informer {}{}{}", violation.seq, violation.step,
                                           violation.informer.str(), place.empty() ? "" : ", ", place));
        text += "\n" + hanging("    expected  ", 14, printable(violation.expected)) +
                hanging("    found     ", 14, printable(violation.found));
    }
    const std::uint64_t rest = findings.count(invariant.id) - shown;
    if (rest > 0) text += fmt::format("  and {}\n", counted(rest, "more time"));
    return text.empty() ? text : text + "\n";
}

std::string allViolationsText(const Verdict& verdict) {
    std::string text;
    for (const InvariantInfo& invariant : invariants()) text += violationsText(invariant, verdict);
    return text;
}

std::string tallyPhrase(const Verdict& verdict) {
    const Findings& findings = verdict.audit.findings();
    const std::vector<std::string> broken = findings.brokenNames();
    const auto checked = static_cast<std::size_t>(std::count_if(
        invariants().begin(), invariants().end(), [&](const InvariantInfo& each) { return findings.checks(each.id); }));
    std::string held =
        checked == 0 ? "no invariant was checked" : counted(checked - broken.size(), "invariant") + " held";
    if (broken.empty()) return held;
    const bool meant = std::all_of(broken.begin(), broken.end(),
                                   [&](const std::string& name) { return contains(verdict.info.violates, name); });
    return fmt::format("{}, {} broke{} ({})", held, broken.size(), meant ? " on purpose" : "",
                       someOf(broken, invariantCount));
}

std::string closingText(const Verdict& verdict, bool good, const std::string& summary) {
    const State& state = verdict.audit.state();
    std::string text;
    for (const std::string& note : verdict.notes) text += hanging("", 0, printable(note), Tone::Warning);
    text += hanging(good ? painted("PASSED", Tone::Good) + "  " : painted("FAILED", Tone::Bad) + "  ", 8,
                    fmt::format("{}, {}; {}", counted(state.step, "step"), counted(state.seq, "change"), summary));
    return verdict.journal.empty() ? text : text + painted("Journal: " + verdict.journal) + "\n";
}

JsonTree violationJson(const Violation& violation) {
    JsonTree json{{"invariant", nameOf(violation.invariant)},
                  {"seq", violation.seq},
                  {"step", violation.step},
                  {"informer", violation.informer.str()}};
    if (!violation.key.empty()) json["key"] = violation.key.str();
    if (!violation.index.empty()) json.update({{"index", violation.index.str()}, {"value", violation.value.str()}});
    if (!violation.handler.empty()) json["handler"] = violation.handler.str();
    json.update({{"expected", violation.expected}, {"found", violation.found}});
    return json;
}

}  // namespace

bool Verdict::passed() const {
    return failures.empty() && std::all_of(invariants().begin(), invariants().end(), [&](const InvariantInfo& each) {
               return (audit.findings().count(each.id) > 0) == contains(info.violates, each.name);
           });
}

std::string violationPhrase(const Violation& violation) {
    const std::string place = placePhrase(violation);
    return fmt::format("{} breaks{}{}. Expected: {}. Found: {}", nameOf(violation.invariant),
                       place.empty() ? "" : " for ", place, violation.expected, violation.found);
}

std::string unusedBugsNote(const std::vector<std::string>& bugs, std::string_view client) {
    return fmt::format("The scenario's bugs ({}) apply only to {}: {} runs without them.", someOf(bugs, bugs.size()),
                       clients().front().name, client);
}

std::string paintedDifference(std::string_view difference, std::size_t indent) {
    std::string text;
    for (const std::string& line : wrapped(difference, SIZE_MAX)) {
        const Tone otherwise = line.starts_with('+') ? Tone::Good : Tone::Faint;
        text += std::string(indent, ' ') + painted(line, line.starts_with('-') ? Tone::Bad : otherwise) + "\n";
    }
    return text;
}

std::string verdictText(const Verdict& verdict) {
    std::string text = failuresText(verdict) + allViolationsText(verdict);
    for (const std::string& name : verdict.info.violates) {
        if (verdict.audit.findings().count(invariantNamed(name).id) > 0) continue;
        text += painted(name + " did not break, though the scenario says that it violates it", Tone::Bad) + "\n\n";
    }
    std::string expectations;
    if (!verdict.failures.empty()) {
        expectations = counted(verdict.failures.size(), "failure") + "; ";
    } else if (verdict.expectations > 0) {
        expectations = counted(verdict.expectations, "expectation") + " met; ";
    }
    return text + closingText(verdict, verdict.passed(), expectations + tallyPhrase(verdict));
}

std::string invariantsText(const Verdict& verdict) {
    const Findings& findings = verdict.audit.findings();
    std::vector<Row> rows;
    for (const InvariantInfo& invariant : invariants()) {
        Cell status{"held", Tone::Good};
        const std::uint64_t count = findings.count(invariant.id);
        if (count > 0) status = {"BROKE " + (count == 1 ? "once" : counted(count, "time")), Tone::Bad};
        if (const std::string cause = whyUnchecked(invariant, verdict); !cause.empty()) {
            status = {"not checked: " + cause, Tone::Faint};
        }
        rows.push_back({std::string(invariant.name), status});
    }
    return aligned(rows) + "\n" + allViolationsText(verdict) +
           closingText(verdict, findings.brokenNames().empty(), tallyPhrase(verdict));
}

std::string verdictJson(const Verdict& verdict, std::string_view more) {
    const Findings& findings = verdict.audit.findings();
    JsonTree failures = JsonTree::array();
    for (const FailedStep& failure : verdict.failures) {
        failures.push_back({{"file", verdict.info.sourceName},
                            {"line", failure.line},
                            {"step", failure.step},
                            {"message", failure.message},
                            {"difference", failure.difference}});
    }
    JsonTree statuses = JsonTree::object();
    for (const InvariantInfo& invariant : invariants()) {
        JsonTree& entry = statuses[std::string(invariant.name)];
        if (const std::string cause = whyUnchecked(invariant, verdict); !cause.empty()) {
            entry = {{"status", "not checked"}, {"reason", cause}};
            continue;
        }
        entry = {{"status", findings.count(invariant.id) > 0 ? "broke" : "held"},
                 {"times", findings.count(invariant.id)},
                 {"onPurpose", contains(verdict.info.violates, invariant.name)}};
    }
    JsonTree violations = JsonTree::array();
    for (const Violation& violation : findings.violations()) violations.push_back(violationJson(violation));

    JsonTree json{{"passed", verdict.passed()},
                  {"source", verdict.info.sourceName},
                  {"client", verdict.info.client},
                  {"bugs", verdict.info.bugs},
                  {"journal", verdict.journal.empty() ? JsonTree() : JsonTree(verdict.journal)},
                  {"complete", verdict.complete},
                  {"steps", verdict.audit.state().step},
                  {"changes", verdict.audit.state().seq},
                  {"expectations", verdict.expectations},
                  {"failures", failures},
                  {"invariants", statuses},
                  {"violations", violations},
                  {"notes", verdict.notes}};
    json.update(JsonTree::parse(more));
    return jsonDocument(json);
}

}  // namespace informer_sim
