#include <fmt/format.h>

#include <array>

#include "core/invariants/findings.hpp"
#include "sim/cli/inputs.hpp"
#include "visualize/diagram/diagram.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

// Each row has a name and a description.
template <typename Table>
std::vector<Row> describedRows(const Table& table) {
    std::vector<Row> rows;
    rows.reserve(table.size());
    for (const auto& each : table) rows.push_back({std::string(each.name), std::string(each.about)});
    return rows;
}

std::vector<Row> scenarioRows(std::string_view group, std::string_view ending = {}) {
    std::vector<Row> rows;
    for (const BuiltIn& each : builtIns()) {
        if (each.group != group || !each.stem.ends_with(ending)) continue;
        rows.push_back({each.stem, parseScenario(std::string(each.text), each.name).title});
    }
    return rows;
}

std::vector<Row> invariantRows() {
    std::vector<Row> rows = describedRows(invariants());
    for (const InvariantInfo& each : invariants()) rows[code(each.id)].back().text += each.optIn ? " (opt-in)" : "";
    return rows;
}

struct Listing {
    std::string_view name;
    std::vector<Row> (*rows)();
};

constexpr std::array listings{
    Listing{"lessons", [] { return scenarioRows("lessons"); }},
    Listing{"exercises", [] { return scenarioRows("exercises", "/starter"); }},
    Listing{"museum", [] { return scenarioRows("bugs"); }},
    Listing{"clients", [] { return describedRows(clients()); }},
    Listing{"invariants", invariantRows},
    Listing{"bugs", [] { return describedRows(bugs()); }},
    Listing{"views", [] { return describedRows(views()); }},
};

int listCommand(const Arguments& arguments) {
    const Listing& listing =
        arguments.operands.empty() ? listings.front() : rowNamed(listings, "list", arguments.operands.front());
    const std::vector<Row> rows = listing.rows();
    if (!arguments.wantsJson()) {
        print(aligned(rows));
        return exit_code::Held;
    }
    std::string_view comma;
    print("[");
    for (const Row& row : rows) {
        print(fmt::format("{}\n  {{\"name\": {}, \"about\": {}}}", std::exchange(comma, ","),
                          inQuotes(row.front().text), inQuotes(row.back().text)));
    }
    print("\n]\n");
    return exit_code::Held;
}

const Registration listRegistration(160, [] {
    return Command{
        .name = "list",
        .operands = "[lessons|exercises|museum|clients|invariants|bugs|views]",
        .fewestOperands = 0,
        .summary = "List what is built in, one a line, name first",
        .details =
            "The default is the lessons. The names of lessons, exercises and the museum's bug stories can be\n"
            "given wherever a scenario is asked for. `bugs` are the faults that a scenario can switch on.",
        .examples = {"list", "list invariants"},
        .options = {option::output()},
        .run = listCommand};
});

}  // namespace
}  // namespace informer_sim
