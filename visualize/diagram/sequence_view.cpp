#include <fmt/format.h>

#include "visualize/diagram/messages.hpp"
#include "visualize/diagram/views.hpp"

namespace informer_sim::diagram {
namespace {

constexpr std::size_t rowsPerPage = 40;
constexpr std::size_t rowsPerSlide = 22;
constexpr std::size_t mostStepsSearched = 300;
constexpr double rowPitch = 27;
constexpr double partyHeight = 38;
constexpr double rowsTop = Page::bodyTop + partyHeight + 10;

// One frame: a run of steps, and how many were left out above it.
struct Sheet {
    std::vector<const Exchange*> exchanges;
    std::uint64_t earlierSteps = 0;

    std::size_t height() const {
        std::size_t rows = earlierSteps > 0 ? 1 : 0;
        for (const Exchange* exchange : exchanges) rows += exchange->height();
        return rows;
    }
};

std::string labelOf(const Message& message) {
    const std::string_view sign = lookOf(message.mark).sign;
    return fmt::format("{}{}{}", sign, sign.empty() ? "" : " ", shortened(message.text, 72));
}

class Lifelines {
public:
    Lifelines(const Moment& moment, const Focus& focus, const std::vector<Exchange>& exchanges) {
        add({Party::Is::Server}, "API server");
        const std::vector<const InformerState*> informers = moment.informers(focus);
        for (const InformerState* informer : informers) {
            const std::string owner = informers.size() > 1 ? informer->name.str() : "";
            add({Party::Is::Reflector, informer->name}, "reflector", owner);
            add({Party::Is::Queue, informer->name}, "queue", owner);
            add({Party::Is::Store, informer->name}, "store", owner);
            for (const HandlerState& handler : informer->handlers) {
                add({Party::Is::Handler, informer->name, handler.name}, handler.name.str(), "handler");
            }
        }
        for (const Exchange& exchange : exchanges) {
            for (const MessageRow& row : exchange.rows) {
                for (const Message& message : row) makeRoom(message);
            }
        }
        double x = Page::margin + lines_.front().width / 2;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const double next = at + 1 < lines_.size() ? lines_[at + 1].width / 2 + 12 : 0;
            lines_[at].x = x;
            right = std::max(right, x + lines_[at].overhang);
            x += std::max(lines_[at].room, lines_[at].width / 2 + next);
        }
        right = std::max(right, x);
    }

    void draw(Canvas& canvas, double bottom) const {
        for (const Line& line : lines_) {
            canvas.box(line.id + "#line", {line.x - 0.5, Page::bodyTop, 1, bottom - Page::bodyTop}, {colour::rule});
            Rect head{line.x - line.width / 2, Page::bodyTop, line.width, partyHeight};
            canvas.box(line.id, head, {colour::heading, colour::rule, 1, false, true});
            if (!line.above.empty()) {
                canvas.text(line.id + "#above", {head.left, head.top, head.width, 20},
                            {line.above, font::smallProse, colour::quiet, Align::Centre});
                head = {head.left, head.top + 16, head.width, 20};
            }
            canvas.text(line.id + "#title", head, {line.title, font::party, colour::ink, Align::Centre});
        }
    }

    void draw(Canvas& canvas, const std::string& id, const Message& message, double top) const {
        const Line& from = lines_[placeOf(message.from)];
        const Line& to = lines_[placeOf(message.to)];
        const Look& look = lookOf(message.mark);
        const std::string label = labelOf(message);
        const double width = widthOf(label, font::smallCode);
        if (&from == &to) {
            const Paint paint = message.mark == Mark::Plain ? Paint{colour::panel, colour::rule} : look.paint;
            canvas.box(id, {from.x - 8, top + 3, width + 16, 20}, paint,
                       {label, font::smallCode, look.ink, Align::Left, 7});
            return;
        }
        const Paint paint = message.mark == Mark::Plain ? Paint{.line = colour::ink} : look.paint;
        const bool alarming = message.mark == Mark::Wrong || message.mark == Mark::Missing;
        const double y = top + 21;
        canvas.text(id, {lines_[gapOf(message)].x + 12, top + 2, width + 4, 18},
                    {label, font::smallCode, alarming ? colour::vermilion : colour::ink});
        canvas.elbows(from.id, to.id, {{from.x, y}, {to.x, y}}, paint);
    }

    std::set<Mark> marks;
    double right = 0;

private:
    struct Line {
        Party party;
        std::string id;
        std::string title;
        std::string above;  // whose it is, or what
        double width = 0;
        double room = 0;      // that labels need to its right
        double overhang = 0;  // of its notes, which may cover other lifelines
        double x = 0;
    };

    void add(const Party& party, const std::string& title, const std::string& above = {}) {
        Line& line = lines_.emplace_back(
            Line{party, fmt::format("party:{}", lines_.size()), shortened(title, 32), shortened(above, 32)});
        line.width = std::max(widthOf(line.title, font::party), widthOf(line.above, font::smallProse)) + 24;
    }

    std::size_t placeOf(const Party& party) const {
        return static_cast<std::size_t>(
            std::find_if(lines_.begin(), lines_.end(), [&](const Line& line) { return line.party == party; }) -
            lines_.begin());
    }

    // A label sits in one gap, so that no lifeline crosses it: the leftmost of those that its arrow spans.
    std::size_t gapOf(const Message& message) const { return std::min(placeOf(message.from), placeOf(message.to)); }

    void makeRoom(const Message& message) {
        if (placeOf(message.from) == lines_.size()) add(message.from, "your code");
        Line& line = lines_[gapOf(message)];
        double& room = message.from == message.to ? line.overhang : line.room;
        room = std::max(room, widthOf(labelOf(message), font::smallCode) + 24);
        marks.insert(message.mark);
    }

    std::vector<Line> lines_;
};

void drawSheet(Canvas& canvas, const Sheet& sheet, const Lifelines& lifelines, double width) {
    double top = rowsTop;
    const auto across = [&](const std::string& id, const std::string& text, const Paint& paint, std::string_view ink) {
        const double room = width - 2 * Page::margin;
        canvas.box(id, {Page::margin, top + 4, room, 20}, paint,
                   {oneLine(text, font::smallProse, room - 16), font::smallProse, ink, Align::Left, 8});
        top += rowPitch;
    };
    if (sheet.earlierSteps > 0)
        across(fmt::format("before:{}", sheet.earlierSteps), more(sheet.earlierSteps, "step") + " before these",
               {colour::paper}, colour::quiet);
    for (const Exchange* exchange : sheet.exchanges) {
        const std::string id = fmt::format("step:{}", exchange->step);
        across(id, fmt::format("Step {} · {}", exchange->step, exchange->heading),
               {exchange == sheet.exchanges.back() ? colour::paleBlue : colour::heading}, colour::ink);
        for (std::size_t row = 0; row <= exchange->rows.size(); ++row) {
            if (row == exchange->foldedAt && !exchange->folded.empty())
                across(id + "#folded", exchange->folded, {colour::paper, colour::rule, 1, true}, colour::quiet);
            if (row == exchange->rows.size()) break;
            std::size_t hop = 0;
            for (const Message& message : exchange->rows[row])
                lifelines.draw(canvas, fmt::format("{}:{}:{}", id, row, hop++), message, top);
            top += rowPitch;
        }
    }
}

// The latest steps that fit, leaving out earlier ones in which nothing was said.
std::vector<Exchange> exchangesUpTo(const Moment& moment, const Focus& focus, std::size_t rows,
                                    std::uint64_t& leftOut) {
    const History& history = moment.history;
    std::set<std::uint64_t, std::greater<>> steps;
    for (std::uint64_t step = moment.state.step; step > 0 && steps.size() < std::max(rows, mostStepsSearched); --step)
        steps.insert(step);
    leftOut = moment.state.step - steps.size();
    if (!focus.key.empty()) {
        for (const Change& change : history.changesOf(focus.key, moment.state.seq)) steps.insert(change.step);
        leftOut = 0;
    }
    std::vector<Exchange> exchanges;
    std::size_t used = 0;
    for (const std::uint64_t step : steps) {
        Exchange exchange =
            exchangeOf(history, step, std::min(history.endOfStep(step), moment.state.seq), focus, rows / 2);
        if (exchange.height() == 1 && step != moment.state.step) continue;
        used += exchange.height();
        if (used > rows && !exchanges.empty()) {
            leftOut = step;
            break;
        }
        exchanges.insert(exchanges.begin(), std::move(exchange));
    }
    return exchanges;
}

// Frames fill a sheet step by step and then start a new one, so no message moves.
std::vector<Sheet> sheetsOf(const std::vector<Exchange>& exchanges, std::size_t rows) {
    std::vector<Sheet> sheets;
    Sheet sheet;
    for (const Exchange& exchange : exchanges) {
        if (sheet.exchanges.empty() || sheet.height() + exchange.height() > rows) sheet = {{}, exchange.step - 1};
        sheet.exchanges.push_back(&exchange);
        sheets.push_back(sheet);
    }
    return sheets;
}

}  // namespace

std::vector<std::string> drawSequence(const History& history, std::span<const Seq> positions, const Focus& focus) {
    const bool single = positions.size() == 1;
    const std::size_t rows = focus.limit > 0 ? focus.limit : single ? rowsPerPage : rowsPerSlide;
    std::vector<Exchange> exchanges;
    std::vector<Caption> captions;
    std::optional<Lifelines> lifelines;
    Sheet whole;
    forEachMoment(history, positions, focus, [&](const Moment& moment) {
        captions.push_back(moment.caption(focus));
        if (single) {
            exchanges = exchangesUpTo(moment, focus, rows, whole.earlierSteps);
        } else {
            exchanges.push_back(exchangeOf(history, moment.state.step, moment.state.seq, focus, rows * 3 / 4));
        }
        if (captions.size() == positions.size()) lifelines.emplace(moment, focus, exchanges);
    });
    for (const Exchange& exchange : exchanges) whole.exchanges.push_back(&exchange);
    const std::vector<Sheet> sheets = single ? std::vector{whole} : sheetsOf(exchanges, rows);

    double bottom = rowsTop;
    for (const Sheet& sheet : sheets)
        bottom = std::max(bottom, rowsTop + rowPitch * static_cast<double>(sheet.height()) + 8);
    const Page page({lifelines->right, bottom}, std::move(captions), lifelines->marks);
    std::vector<std::string> pictures;
    for (const Sheet& sheet : sheets) {
        Canvas canvas = page.begin(pictures.size());
        lifelines->draw(canvas, bottom);
        drawSheet(canvas, sheet, *lifelines, page.width());
        pictures.push_back(canvas.finish());
    }
    return pictures;
}

}  // namespace informer_sim::diagram
