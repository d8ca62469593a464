#include <fmt/format.h>

#include "visualize/text/json.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"
#include "visualize/text/why.hpp"

namespace informer_sim {

std::string reasonsText(const std::vector<Reason>& reasons) {
    std::string conclusions;
    std::string chain;
    std::uint64_t lastStep = 0;
    for (const Reason& reason : reasons) {
        if (reason.conclusion) {
            conclusions +=
                hanging("", 0, printable(reason.text) + ".", conclusions.empty() ? Tone::Strong : Tone::Plain);
            continue;
        }
        const std::string step = std::exchange(lastStep, reason.step) == reason.step ? "" : std::to_string(reason.step);
        const std::string lead = fmt::format("{:>7} {:>8}  ", step, reason.seq);
        chain += hanging(painted(lead, Tone::Faint), lead.size(), printable(reason.text));
    }
    if (chain.empty()) return conclusions;
    return conclusions + "\n" + painted("   step   change  how it came about", Tone::Faint) + "\n" + chain;
}

std::string reasonsJson(const std::vector<Reason>& reasons, Name informer, Name key, Seq at) {
    JsonTree conclusions = JsonTree::array();
    JsonTree causes = JsonTree::array();
    for (const Reason& reason : reasons) {
        if (reason.conclusion) {
            conclusions.push_back(reason.text);
        } else {
            causes.push_back({{"seq", reason.seq}, {"step", reason.step}, {"text", reason.text}});
        }
    }
    return jsonDocument({{"seq", at},
                         {"informer", informer.str()},
                         {"key", key.str()},
                         {"conclusions", conclusions},
                         {"causes", causes}});
}

}  // namespace informer_sim
