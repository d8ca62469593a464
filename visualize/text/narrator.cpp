#include "visualize/text/narrator.hpp"

#include <fmt/format.h>

#include <array>

#include "visualize/text/narration.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/verdict.hpp"

namespace informer_sim {
namespace {

constexpr std::size_t longestToldInFull = 80;
// What is left of a step that is longer.
constexpr std::size_t keysFollowed = 2;
constexpr std::size_t linesAboutKeys = 24;
constexpr std::size_t linesOfAKind = 3;

Tone toneOfActor(std::string_view actor) {
    if (actor == "server" || actor == "watch") return Tone::Server;
    if (actor == "informer" || actor == "reflector" || actor == "queue") return Tone::Client;
    if (actor == "store" || actor == "index") return Tone::Cache;
    return actor == "handler" || actor == "user code" ? Tone::Handler : Tone::Faint;
}

Tone toneOfChange(const Change& change) {
    if (change.has(flag::Failed)) return Tone::Bad;
    if (change.has(flag::Discarded | flag::Mutated | flag::Ignored)) return Tone::Warning;
    switch (change.kind) {
        case Kind::Expect: return Tone::Good;
        case Kind::Lost:
        case Kind::Skipped:
        case Kind::WatchEnded:
        case Kind::Restarted:
        case Kind::Refused:
        case Kind::Idle: return Tone::Warning;
        default: return Tone::Plain;
    }
}

std::string stepHeading(const Change& step) {
    std::string text = step.name == Name("say") ? "" : narrate(step, Profile());
    if (!step.key.empty()) text += fmt::format("{}(label: {})", text.empty() ? "" : "  ", step.key.str());

    const std::string lead = fmt::format("Step {}", step.step);
    if (text.empty()) return "\n" + painted(lead, Tone::Strong) + "\n";
    return "\n" + hanging(painted(lead, Tone::Strong) + "  ", lead.size() + 2, printable(text), Tone::Strong);
}

}  // namespace

std::string introduction(const RunInfo& info) {
    std::string text = painted(info.title.empty() ? info.sourceName : info.title, Tone::Strong) + "\n";
    text += hanging("", 0, info.about, Tone::Voice);
    text += hanging("", 0, fmt::format("Client: {} ({})", info.client, clientNamed(info.client).about), Tone::Faint);
    for (const std::string& bug : info.bugs) {
        text += hanging("", 0, fmt::format("Bug switched on: {} ({})", bug, bugNamed(bug).about), Tone::Warning);
    }
    return text;
}

void Narrator::changed(const Change& change, const State& state) {
    if (outputIsClosed()) return;
    tellIndexSteps(change);
    // With no folding there is no need to hold a long step back.
    const bool plenty = !options_.folds && held_.lines.size() > longestToldInFull && change.kind != Kind::Index;
    if (change.kind == Kind::Step || plenty) flush();
    if (held_.first == 0) held_.first = change.seq;
    held_.last = change.seq;
    if (change.kind == Kind::Step) {
        held_.heading = stepHeading(change);
        return;
    }
    if (change.seq == 1) held_.heading = "\n" + painted("Set-up", Tone::Strong) + "\n";
    if (!options_.key.empty() && objectKeyOf(change) != options_.key) return;

    const bool survives = survivesFolding(change);
    if (!survives) ++held_.folded[change.kind];
    if (++held_.told <= longestToldInFull || survives) tell(change, state, survives);
}

bool Narrator::survivesFolding(const Change& change) {
    if (!options_.folds || change.step == 0) return true;
    // A failure is a landmark of its own, however many expectations were met before it.
    if (change.has(flag::Failed)) return ++held_.landmarks[Kind::Step] <= linesOfAKind;
    const Name key = objectKeyOf(change);
    if (key.empty() || change.kind == Kind::Lost) return ++held_.landmarks[change.kind] <= linesOfAKind;
    if (!contains(held_.followedKeys, key)) {
        if (held_.followedKeys.size() == keysFollowed) return false;
        held_.followedKeys.push_back(key);
    }
    return ++held_.keyLines <= linesAboutKeys;
}

void Narrator::tell(const Change& change, const State& state, bool survives) {
    // The set-up is told before all the informers are known, and names each as it comes.
    for (const InformerState& informer : state.informers) {
        if (state.informers.size() == 1 || change.step == 0) break;
        informerWidth_ = std::max(informerWidth_, displayWidth(printable(informer.name.str())));
    }
    if (change.kind == Kind::Expect && !change.has(flag::Failed)) return tellMet(change, survives);
    held_.met.clear();
    if (change.kind == Kind::Say) {
        held_.lines.push_back({change.seq, survives, hanging("  > ", 4, change.value.str(), Tone::Voice)});
        return;
    }
    const std::string_view actor = actorOf(change);
    std::string text = line(change.seq, change.informer, {std::string(actor), toneOfActor(actor)},
                            {narrate(change, state), toneOfChange(change)});
    if (options_.differences && change.kind == Kind::Expect && change.name != Name("fails")) {
        text += paintedDifference(change.value.str(), 21);
    }
    held_.lines.push_back({change.seq, survives, std::move(text)});
    if (options_.indexDetail && change.kind == Kind::Item) {
        indexSteps_.begin(change, state);
        held_.writer = change.informer;
        held_.writeSurvives = survives;
    }
}

// Expectations that are met in a row share one line.
void Narrator::tellMet(const Change& change, bool survives) {
    if (!held_.met.empty() && held_.lines.back().survivesFolding == survives) {
        held_.lines.pop_back();
    } else {
        held_.met.clear();
    }
    held_.met.push_back(change.name);
    held_.lines.push_back({change.seq, survives,
                           line(change.seq, change.informer, {"script", Tone::Faint},
                                {fmt::format("checks {}: as expected", someOf(held_.met, 10)), Tone::Good})});
}

void Narrator::tellIndexSteps(const Change& next) {
    for (std::string& step : indexSteps_.upTo(next)) {
        held_.lines.push_back(
            {held_.last, held_.writeSurvives, line(0, held_.writer, {"index", Tone::Cache}, std::move(step))});
    }
}

void Narrator::tellViolations() {
    std::array<std::size_t, invariantCount> told{};
    for (const Violation& violation : findings_->violations()) {
        if (violation.seq < held_.first || violation.seq > held_.last) continue;
        if (!options_.key.empty() && violation.key != options_.key) continue;
        if (++told.at(code(violation.invariant)) > linesOfAKind && options_.folds) continue;
        const auto after = std::partition_point(held_.lines.begin(), held_.lines.end(),
                                                [&](const Line& each) { return each.seq <= violation.seq; });
        held_.lines.insert(after, {violation.seq, true,
                                   line(violation.seq, violation.informer, {"invariant", Tone::Bad},
                                        {violationPhrase(violation), Tone::Bad})});
    }
}

std::string Narrator::foldedSummary() const {
    static constexpr std::array<std::pair<Kind, std::string_view>, 10> nouns{{{Kind::Write, "server write"},
                                                                              {Kind::Listed, "listed object"},
                                                                              {Kind::Lost, "lost event"},
                                                                              {Kind::Resync, "resync tick"},
                                                                              {Kind::Queued, "delta"},
                                                                              {Kind::Item, "store write"},
                                                                              {Kind::Index, "index move"},
                                                                              {Kind::Called, "handler call"},
                                                                              {Kind::Skipped, "withheld call"},
                                                                              {Kind::Query, "query"}}};
    std::uint64_t total = 0;
    for (const auto& [kind, count] : held_.folded) total += count;
    std::vector<std::string> parts;
    for (const auto& [kind, noun] : nouns) {
        if (held_.folded.contains(kind)) parts.push_back(counted(held_.folded.at(kind), noun));
    }
    const std::string among = parts.empty() ? "" : ", among them " + someOf(parts, nouns.size());
    return line(0, {}, {"...", Tone::Faint},
                {fmt::format("{} not shown{} (--all shows them)", counted(total, "more change"), among), Tone::Faint});
}

void Narrator::flush() {
    tellIndexSteps({});
    if (findings_ != nullptr && held_.first != 0) tellViolations();
    const bool folding = held_.told > longestToldInFull && !held_.folded.empty();
    if (options_.key.empty() || !held_.lines.empty()) print(held_.heading);
    for (const Line& each : held_.lines) {
        if (!folding || each.survivesFolding) print(each.text);
    }
    if (folding) print(foldedSummary());
    held_ = {};
}

std::string Narrator::line(Seq seq, Name informer, const Cell& actor, const Cell& sentence) const {
    const std::string number = fmt::format("{:>6}  ", seq == 0 ? "" : std::to_string(seq));
    std::string who = printable(informer.str());
    who = informerWidth_ == 0
              ? ""
              : who + std::string(informerWidth_ + 2 - std::min(informerWidth_, displayWidth(who)), ' ');
    const std::string role = fmt::format("{:<11}", actor.text);
    return hanging(painted(number + who, Tone::Faint) + painted(role, actor.tone),
                   number.size() + displayWidth(who) + role.size(), printable(sentence.text), sentence.tone);
}

}  // namespace informer_sim
