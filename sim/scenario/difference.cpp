#include "sim/scenario/difference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace informer_sim {
namespace {

using Lines = std::vector<std::string>;

// One line for each leaf, with the fields that lead to it. A list inside a list stays on one line.
void flatten(const Node& node, const std::string& path, Lines& lines) {
    if (node.items.empty()) lines.push_back(path + node.toFlow());
    for (const Node& item : node.items) {
        if (node.isMap()) {
            flatten(item, path + Node::string(item.key).toFlow() + ": ", lines);
        } else {
            lines.push_back(path + item.toFlow());
        }
    }
}

}  // namespace

std::string difference(const Node& expected, const Node& found) {
    Lines wanted;
    Lines got;
    flatten(expected, "", wanted);
    flatten(found, "", got);
    std::unordered_map<std::string_view, std::size_t> stillToCome;
    for (const std::string& line : got) ++stillToCome[line];

    Lines lines;
    std::size_t w = 0;
    for (std::size_t g = 0; w < wanted.size() || g < got.size();) {
        if (w < wanted.size() && stillToCome[wanted[w]] == 0) {
            lines.push_back("- " + wanted[w++]);
            continue;
        }
        const bool agree = w < wanted.size() && wanted[w] == got[g];
        if (agree) ++w;
        --stillToCome[got[g]];
        lines.push_back((agree ? "  " : "+ ") + got[g++]);
    }

    constexpr std::size_t context = 3;
    constexpr std::size_t mostLines = 40;
    const auto differs = [&](std::size_t at) { return at < lines.size() && lines[at].front() != ' '; };
    std::string text;
    std::size_t shown = 0;
    for (std::size_t at = 0; at < lines.size() && shown < mostLines; ++at) {
        bool near = false;
        for (std::size_t other = at - std::min(at, context); other <= at + context; ++other)
            near = near || differs(other);
        if (near) text += lines[at] + "\n", ++shown;
    }
    if (shown < lines.size()) text += fmt::format("  ({} more lines)\n", lines.size() - shown);
    return text;
}

}  // namespace informer_sim
