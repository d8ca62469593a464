#include "sim/suite/yaml_editor.hpp"

#include <algorithm>

#include "core/object/text.hpp"
#include "sim/scenario/encoding.hpp"

namespace informer_sim {
namespace {

constexpr std::string_view yamlBlanks = " \t\r\n";

// For each entry of the old collection, the entry of the new one that it becomes, or null.
std::vector<const Node*> counterparts(const Node& value, const Node& wanted) {
    std::vector<const Node*> paired(value.items.size());
    if (value.isMap()) {
        for (std::size_t each = 0; each < paired.size(); ++each) paired[each] = wanted.find(value.items[each].key);
        return paired;
    }
    // Equal entries pair up first. Those between two such pairs then do so in order.
    constexpr std::ptrdiff_t lookAhead = 100;
    auto next = wanted.items.begin();
    for (std::size_t each = 0, unpaired = 0; each <= paired.size(); ++each) {
        auto match = wanted.items.end();
        if (each < paired.size()) {
            const auto last = next + std::min(lookAhead, match - next);
            match = std::find_if(next, last, [&](const Node& item) { return sameValue(item, value.items[each]); });
            if (match == last) continue;
        }
        while (unpaired < each && next != match) paired[unpaired++] = &*next++;
        if (each == paired.size()) break;
        paired[each] = &*match;
        next = match + 1;
        unpaired = each + 1;
    }
    return paired;
}

}  // namespace

YamlEditor::YamlEditor(std::string text) : text_(std::move(text)) {
    if (text_.find('\0') != std::string::npos) throw InputError("only UTF-8 can be edited");
    for (std::size_t at = text_.starts_with(utf8Mark) ? utf8Mark.size() : 0; at <= text_.size(); ++at) {
        if (startsCharacter(text_[at])) offsets_.push_back(at);
    }
    json_ = text_[skipBlanks(offsets_.front())] == '{';
}

// Past the value's anchor, which aliases still need.
std::size_t YamlEditor::beginOf(const Node& value) const {
    const std::size_t at = offsets_.at(value.begin);
    return text_[at] == '&' ? std::min(skipBlanks(text_.find_first_of(yamlBlanks, at)), endOf(value)) : at;
}

// On the value's last line. libyaml ends a block scalar, and whatever ends in one, at the start of the next.
std::size_t YamlEditor::endOf(const Node& value) const {
    const std::size_t at = offsets_.at(value.end);
    if (value.end == value.begin || text_[at - 1] != '\n') return at;
    return at - (text_[at - 2] == '\r' ? 2 : 1);
}

// To the next token that is not a comma.
std::size_t YamlEditor::skipBlanks(std::size_t at) const {
    at = text_.find_first_not_of(" \t\r\n,", at);
    while (at != std::string::npos && text_[at] == '#') at = text_.find_first_not_of(" \t\r\n,", lineEnd(at));
    return std::min(at, text_.size());
}

std::size_t YamlEditor::lineStart(std::size_t at) const { return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1; }
std::size_t YamlEditor::lineEnd(std::size_t at) const {
    return std::min(text_.find_first_of("\r\n", at), text_.size());
}

std::string YamlEditor::newLine(std::size_t alignedWith) const {
    const std::size_t start = lineStart(alignedWith);
    return (start > 1 && text_[start - 2] == '\r' ? "\r\n" : "\n") + std::string(alignedWith - start, ' ');
}

std::vector<std::size_t> YamlEditor::commentsIn(std::size_t begin, std::size_t end) const {
    std::vector<std::size_t> comments;
    char quote = 0;
    for (std::size_t at = begin; at < end; ++at) {
        const char letter = text_[at];
        const bool startsToken = at == begin || std::string_view(" \t\n[{,:'").find(text_[at - 1]) != std::string::npos;
        if (quote != 0) {
            if (quote == '"' && letter == '\\') ++at;
            if (letter == quote) quote = 0;
        } else if (startsToken && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (letter == '#' && yamlBlanks.find(text_[at - 1]) != std::string::npos) {
            comments.push_back(at);
            at = lineEnd(at);
        }
    }
    return comments;
}

// Comments in the old text come back after the new, on lines of their own.
void YamlEditor::edit(std::size_t begin, std::size_t end, std::string text) {
    std::string comments;
    for (const std::size_t comment : commentsIn(begin, end))
        comments += newLine(text_.find_first_not_of(' ', lineStart(comment))) +
                    text_.substr(comment, lineEnd(comment) - comment);
    if (!comments.empty()) {
        const std::size_t rest = text_.find_first_not_of(" \t", end);
        if (rest < lineEnd(end) && text_[rest] != '#') {
            text += comments + newLine(end);
        } else {
            edits_.emplace(std::pair(lineEnd(end), lineEnd(end)), comments);
        }
    }
    edits_.emplace(std::pair(begin, end), std::move(text));
}

void YamlEditor::change(const Node& value, const Node& wanted) {
    if (sameValue(value, wanted)) return;
    // What an alias or a merge key brings in was typed somewhere else.
    const bool typedHere = std::all_of(value.items.begin(), value.items.end(), [&](const Node& item) {
        return item.begin >= value.begin && item.end <= value.end;
    });
    if (value.type != wanted.type || value.items.empty() || wanted.items.empty() || !typedHere)
        return replace(value, wanted);
    changeEntries(value, wanted, text_[beginOf(value)] == '[' || text_[beginOf(value)] == '{');
}

void YamlEditor::replace(const Node& value, const Node& wanted) {
    std::size_t begin = beginOf(value);
    const std::size_t end = endOf(value);
    const std::size_t before = text_.find_last_not_of(yamlBlanks, begin - 1) + 1;
    std::string lead = begin == end ? " " : "";
    if (lineStart(begin) > before && !value.isScalar() && text_[begin] != '[' && text_[begin] != '{') {
        // A block list may be level with its key, and one line may not. It joins the key if no comment is between.
        const bool joins = commentsIn(lineStart(before), begin).empty();
        if (joins) begin = before;
        lead = joins ? " " : "  ";
    }
    // The blank lines after a block scalar stay.
    const std::size_t last = begin == end ? end : text_.find_last_not_of(yamlBlanks, end - 1) + 1;
    edit(begin, last, lead + spelled(wanted));
}

void YamlEditor::changeEntries(const Node& value, const Node& wanted, bool flow) {
    const std::vector<const Node*> paired = counterparts(value, wanted);
    const auto firstKept = std::find_if(paired.begin(), paired.end(), [](const Node* each) { return each != nullptr; });
    const std::size_t first = skipBlanks(beginOf(value) + (flow ? 1 : 0));
    const auto entry = [&](const Node& item) {
        return (wanted.isMap() ? spelled(Node::string(item.key)) + ": " : flow ? "" : "- ") + spelled(item);
    };
    const std::string separator = flow ? ", " : newLine(first);

    std::size_t begin = first;
    std::size_t keptEnd = 0;  // of the latest entry that stays
    const Node* unwritten = wanted.items.data();
    const Node* const wantedEnd = wanted.items.data() + wanted.items.size();
    const auto addUpTo = [&](const Node* stop, std::size_t front) {
        for (; unwritten < stop; ++unwritten) {
            if (value.find(unwritten->key) != nullptr) continue;
            const std::size_t at = keptEnd == 0 ? front : flow ? keptEnd : lineEnd(keptEnd);
            edit(at, at, keptEnd == 0 ? entry(*unwritten) + separator : separator + entry(*unwritten));
        }
    };
    if (firstKept == paired.end()) {
        std::string entries;
        for (const Node& item : wanted.items) entries += (entries.empty() ? "" : separator) + entry(item);
        return edit(first, endOf(value.items.back()), entries);
    }
    for (std::size_t each = 0; each < paired.size(); ++each) {
        const std::size_t end = endOf(value.items[each]);
        if (paired[each] != nullptr) {
            addUpTo(paired[each], begin);
            change(value.items[each], *paired[each]);
            unwritten = std::max(unwritten, paired[each] + 1);
            keptEnd = end;
        } else if (!flow) {
            removeBlockEntry(begin, end);
        } else if (keptEnd == 0) {
            edit(begin, skipBlanks(end), "");
        } else {
            removeFlowEntry(endOf(value.items[each - 1]), begin, end);
        }
        begin = skipBlanks(end);
    }
    addUpTo(wantedEnd, begin);
}

// In brackets an entry goes with the comma before it. A comment after that comma stays where it is.
void YamlEditor::removeFlowEntry(std::size_t previousEnd, std::size_t begin, std::size_t end) {
    if (text_[previousEnd] != ',' || commentsIn(previousEnd, begin).empty()) return edit(previousEnd, end, "");
    edit(previousEnd, previousEnd + 1, "");
    edit(begin, end, "");
}

// The line goes too, unless something else is on it.
void YamlEditor::removeBlockEntry(std::size_t begin, std::size_t end) {
    const std::size_t start = lineStart(begin);
    const std::size_t after = std::min(text_.find_first_not_of(" \t", end), text_.size());
    if (text_[after] == '#' || text_.find_first_not_of(' ', start) < begin) return edit(begin, after, "");
    edit(start - (text_[start - 2] == '\r' ? 2 : 1), after, "");
}

std::string YamlEditor::result() const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [span, replacement] : edits_) {
        const auto [begin, end] = span;
        // Two aliases of one step ask for the same bytes twice.
        if (begin < done && end > begin) continue;
        if (begin > done) text.append(text_, done, begin - done);
        text += replacement;
        done = std::max(done, end);
    }
    return text.append(text_, done);
}

}  // namespace informer_sim
