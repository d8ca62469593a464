#include "sim/capture/framing.hpp"

#include <array>

#include "core/history/journal.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {
namespace {

struct ForeignFormat {
    std::string_view start;
    const char* refusal;
};
constexpr std::array<ForeignFormat, 10> foreignFormats{{
    {"\x1f\x8b", "this file is compressed: use `zcat FILE | informer-sim import -`"},
    {journalMagic, "this is a journal, not a capture; try informer-sim show"},
    {{"k8s\0", 4}, "this is protobuf: capture again with `kubectl get ... -o json`"},
    {"No resources found", "this is kubectl's message, not its output: capture again with `kubectl get ... -o json`"},
    {"```", "this is a Markdown fence: remove it, and the one at the end"},
    {"//", "JSON has no comments: remove this one"},
    {"/*", "JSON has no comments: remove this one"},
    {"NAME", tableRefusal},
    {"EVENT ", tableRefusal},
    {"Name:  ", tableRefusal},  // kubectl describe
}};

void frameUtf8(Window& window, Decoder& decoder) {
    if (window.startsWith(utf8Mark)) window.consume(utf8Mark.size());
    for (const auto& [start, refusal] : foreignFormats) {
        if (window.startsWith(start)) throw LineError(1, refusal);
    }
    const auto firstLetter = [&] { return window.text().find_first_not_of(" \t\r\n"); };
    while (firstLetter() == std::string_view::npos) {
        limitObjectSize(window.text().size(), 1);
        if (!window.extend()) return;
    }
    const char first = window.text()[firstLetter()];
    (first == '{' || first == '[' ? frameJson : frameYaml)(window, decoder);
}

}  // namespace

void limitObjectSize(std::size_t bytes, std::size_t line) {
    if (bytes <= maxObjectBytes) return;
    throw LineError(line, objectTooLarge());
}

void frameCapture(ReadBytes read, Decoder& decoder) {
    Window bytes(std::move(read));
    if (!bytes.startsWith(littleEndianMark) && !bytes.startsWith(bigEndianMark)) return frameUtf8(bytes, decoder);
    Window text(fromUtf16(bytes));
    frameUtf8(text, decoder);
}

}  // namespace informer_sim
