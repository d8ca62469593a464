#pragma once

#include <map>

#include "sim/scenario/node.hpp"

namespace informer_sim {

// Changes values in a YAML or JSON text, and touches no byte that it need not: comments, layout and
// quoting stay. libyaml drops all three, so this edits the text at the places that it reports.
class YamlEditor {
public:
    explicit YamlEditor(std::string text);

    // `value` must have been parsed from this text.
    void change(const Node& value, const Node& wanted);
    bool hasEdits() const { return !edits_.empty(); }
    std::string result() const;

private:
    std::size_t beginOf(const Node& value) const;
    std::size_t endOf(const Node& value) const;
    std::size_t skipBlanks(std::size_t at) const;
    std::size_t lineStart(std::size_t at) const;
    std::size_t lineEnd(std::size_t at) const;
    std::string newLine(std::size_t alignedWith) const;
    std::vector<std::size_t> commentsIn(std::size_t begin, std::size_t end) const;
    std::string spelled(const Node& value) const { return json_ ? value.toJson() : value.toFlow(); }

    void edit(std::size_t begin, std::size_t end, std::string text);
    void replace(const Node& value, const Node& wanted);
    void changeEntries(const Node& value, const Node& wanted, bool flow);
    void removeFlowEntry(std::size_t previousEnd, std::size_t begin, std::size_t end);
    void removeBlockEntry(std::size_t begin, std::size_t end);

    std::string text_;
    bool json_ = false;
    std::vector<std::size_t> offsets_;  // libyaml counts characters; this gives each one's byte
    // From the bytes that go to the text that comes. At one place, what is only added sorts first.
    std::multimap<std::pair<std::size_t, std::size_t>, std::string> edits_;
};

}  // namespace informer_sim
