#include <fmt/format.h>

#include "visualize/text/comparison.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// A column for each client, under headings that run across. On a screen too narrow for that, a row for each.
class SideBySide {
public:
    SideBySide(const std::vector<std::string>& clients, bool folds) : clients_(clients), folds_(folds) {}

    void section(const std::string& title) {
        for (std::vector<Row>* rows : {&rows_, &stacked_})
            rows->insert(rows->end(), {{}, {{printable(title), Tone::Strong}}});
        rows_.push_back({""});
        for (const std::string& client : clients_) rows_.back().emplace_back(client, Tone::Client);
    }

    void remark(const std::string& text, Tone tone) {
        for (std::vector<Row>* rows : {&rows_, &stacked_}) rows->push_back({{"  " + printable(text), tone}});
    }

    // The odd one out is marked. Long sides start where they first differ.
    void sides(const std::vector<Side>& sides, const std::string& none, bool entries = false) {
        const std::size_t most = folds_ ? 8 : SIZE_MAX;
        std::size_t shared = 0;
        const auto sharesNext = [&](const Side& side) {
            return shared < std::min(side.size(), sides.front().size()) && side[shared] == sides.front()[shared];
        };
        if (std::any_of(sides.begin(), sides.end(), [&](const Side& side) { return side.size() > most; })) {
            while (std::all_of(sides.begin(), sides.end(), sharesNext)) ++shared;
        }
        rows_.push_back({"  "});
        for (const Side& side : sides) {
            const std::span<const std::string> rest = std::span(side).subspan(shared);
            std::string text = shared == 0 ? "" : fmt::format("({} the same)\n", fmt::group_digits(shared));
            for (const std::string& line : rest.first(std::min(most, rest.size()))) {
                text += (entries ? deltaPerLine(printable(line), most) : printable(line)) + "\n";
            }
            if (rest.size() > most) text += fmt::format("and {} more", fmt::group_digits(rest.size() - most));
            const bool alone = std::count(sides.begin(), sides.end(), side) == 1;
            rows_.back().emplace_back(text.empty() ? none : text, alone ? Tone::Warning : Tone::Plain);
            stacked_.push_back({"  ", {clients_[rows_.back().size() - 2], Tone::Client}, rows_.back().back()});
        }
    }

    void step(const Comparison::StepReport& report, bool namesInformers) {
        const std::size_t most = folds_ ? 6 : SIZE_MAX;
        section(fmt::format("Step {}  {}", report.step, clipped(report.text, 200)));
        if (!allAgree(report.asides)) {
            remark("the step itself", Tone::Faint);
            sides(report.asides, "runs");
        }
        std::vector<std::string> mended;
        std::size_t inCache = 0;
        for (const Comparison::Contrast& contrast : report.contrasts) {
            const std::string label = (namesInformers ? contrast.informer.str() + ": " : "") + contrast.subject;
            if (contrast.ended) {
                mended.push_back(label);
            } else if (contrast.aspect != "cache" || ++inCache <= most) {
                remark(label, Tone::Faint);
                sides(contrast.sides, contrast.aspect == "cache" ? "(not there)" : "(nothing)",
                      contrast.aspect == "queue");
            }
        }
        if (inCache > most) {
            remark(fmt::format("and {} in the cache (--all shows them)", counted(inCache - most, "more difference")),
                   Tone::Faint);
        }
        if (!mended.empty()) remark("the same again: " + someOf(mended), Tone::Good);
    }

    std::string text() const { return aligned(widthOf(rows_) <= screenWidth() ? rows_ : stacked_); }

private:
    static std::string deltaPerLine(std::string entry, std::size_t most) {
        std::size_t lines = 0;
        for (std::size_t at = entry.find(deltaSeparator); at != std::string::npos;
             at = entry.find(deltaSeparator, at)) {
            if (++lines == most) return entry.substr(0, at) + ", ...]";
            entry.insert(++at, "\n");
        }
        return entry;
    }

    const std::vector<std::string>& clients_;
    bool folds_;
    std::vector<Row> rows_;
    std::vector<Row> stacked_;
};

}  // namespace

std::string Comparison::text(const std::vector<Side>& broken, bool folds) const {
    const State& state = *witnesses_.front().state;
    SideBySide table(clients_, folds);
    for (const StepReport& report : reports_) table.step(report, state.informers.size() > 1);
    if (!allAgree(broken)) {
        table.section("Invariants that broke");
        table.sides(broken, "(none)");
    }
    if (reports_.empty()) {
        return fmt::format("{}\nNo difference: {} agree on queue, cache and calls at the end of every step.\n",
                           table.text(), someOf(clients_));
    }
    const auto differing = std::count_if(reports_.begin(), reports_.end(), [](const StepReport& report) {
        return std::any_of(report.contrasts.begin(), report.contrasts.end(),
                           [](const auto& each) { return !each.ended; });
    });
    return fmt::format("{}\nThe clients part ways in {} of {}. At the end, {}.\n", table.text(), differing,
                       counted(state.step, "step"),
                       standing_.empty() ? "their queues and caches agree" : "a queue or cache still differs");
}

std::string Comparison::json(const std::vector<Side>& broken, const std::vector<std::string>& notes) const {
    const auto byClient = [&](const std::vector<Side>& sides) {
        JsonTree tree = JsonTree::object();
        for (std::size_t each = 0; each < clients_.size(); ++each) tree[clients_[each]] = sides[each];
        return tree;
    };
    JsonTree differences = JsonTree::array();
    for (const StepReport& report : reports_) {
        for (const Contrast& contrast : report.contrasts) {
            if (contrast.ended) continue;
            differences.push_back({{"step", report.step},
                                   {"text", report.text},
                                   {"informer", contrast.informer.str()},
                                   {"aspect", contrast.aspect},
                                   {"subject", contrast.subject},
                                   {"clients", byClient(contrast.sides)}});
        }
    }
    return jsonDocument({{"clients", clients_},
                         {"differences", differences},
                         {"agreeAtEnd", standing_.empty()},
                         {"broken", byClient(broken)},
                         {"notes", notes}});
}

}  // namespace informer_sim
