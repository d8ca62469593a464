#include "sim/suite/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "visualize/text/escapes.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

std::string junitText(std::string_view text, bool keepLines = false) {
    std::string xml = escapedHtml(printable(text, keepLines));
    // Besides the controls, these are the two characters that XML cannot hold.
    for (const std::string_view banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
        for (std::size_t at = xml.find(banned); at != std::string::npos; at = xml.find(banned, at))
            xml.replace(at, banned.size(), "\ufffd");
    }
    return xml;
}

std::string caseName(const TestCase& each) {
    return each.client.empty() ? each.file : fmt::format("{} ({})", each.file, each.client);
}

std::string junitCase(const TestCase& each) {
    std::string xml = fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" time="{:.6f}">)",
                                  each.client.empty() ? "malformed" : each.client, junitText(caseName(each)),
                                  junitText(each.file), each.took.count());
    if (!each.passed()) {
        const std::string& first = each.problems.front();
        xml += fmt::format("\n      <failure type=\"{}\" message=\"{}\">{}</failure>\n    ",
                           each.malformed ? "malformed" : "failed", junitText(first.substr(0, first.find('\n'))),
                           junitText(fmt::to_string(fmt::join(each.problems, "\n")), true));
    }
    std::vector<std::string> remarks = each.notes;
    if (!each.title.empty()) remarks.insert(remarks.begin(), each.title);
    if (!remarks.empty())
        xml += fmt::format("<system-out>{}</system-out>", junitText(fmt::to_string(fmt::join(remarks, "\n")), true));
    return xml + "</testcase>\n";
}

std::vector<std::string> printableList(std::vector<std::string> texts) {
    for (std::string& text : texts) text = printable(text, true);
    return texts;
}

std::string indentedLines(const std::string& text) {
    return "    " + withEscapes(printable(text, true), {{'\n', "\n      "}}) + "\n";
}

}  // namespace

std::size_t countFailed(std::span<const TestCase> cases) {
    return static_cast<std::size_t>(
        std::count_if(cases.begin(), cases.end(), [](const TestCase& each) { return !each.passed(); }));
}

std::string textReport(std::span<const TestCase> cases, bool verbose) {
    constexpr std::size_t mostShown = 5;
    std::string text;
    for (const TestCase& each : cases) {
        if (each.updated) text += fmt::format("updated {}\n", printable(each.file));
        if (each.passed() && each.notes.empty() && !verbose) continue;
        text += fmt::format("{} {}\n", each.passed() ? "ok  " : "FAIL", printable(caseName(each)));
        const std::size_t shown = verbose ? each.problems.size() : std::min(each.problems.size(), mostShown);
        for (std::size_t place = 0; place < shown; ++place) text += indentedLines(each.problems[place]);
        if (shown < each.problems.size())
            text += fmt::format("    and {} more; --verbose shows them\n", each.problems.size() - shown);
        for (const std::string& note : each.notes) text += indentedLines("note: " + note);
    }
    const std::size_t failed = countFailed(cases);
    return text + fmt::format("{} passed, {} failed\n", cases.size() - failed, failed);
}

std::string jsonReport(std::span<const TestCase> cases) {
    JsonTree list = JsonTree::array();
    for (const TestCase& each : cases) {
        list.push_back({{"file", printable(each.file)},
                        {"client", each.client.empty() ? JsonTree() : JsonTree(each.client)},
                        {"title", each.title},
                        {"passed", each.passed()},
                        {"malformed", each.malformed},
                        {"updated", each.updated},
                        {"problems", printableList(each.problems)},
                        {"notes", printableList(each.notes)}});
    }
    const std::size_t failed = countFailed(cases);
    return compactJson({{"passed", cases.size() - failed}, {"failed", failed}, {"cases", list}}) + "\n";
}

std::string junitReport(std::span<const TestCase> cases) {
    std::string body;
    double seconds = 0;
    for (const TestCase& each : cases) {
        body += junitCase(each);
        seconds += each.took.count();
    }
    const std::string totals = fmt::format(R"(name="informer-sim" tests="{}" failures="{}" errors="0" time="{:.6f}")",
                                           cases.size(), countFailed(cases), seconds);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
        "</testsuite>\n</testsuites>\n",
        totals, body);
}

}  // namespace informer_sim
