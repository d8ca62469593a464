#include <algorithm>

#include "sim/capture/framing.hpp"
#include "sim/scenario/yaml.hpp"

namespace informer_sim {
namespace {

class YamlFramer {
public:
    YamlFramer(Window& window, Decoder& decoder)
        : decoder_(decoder), reader_([this, &window](std::span<char> buffer) {
              limitObjectSize(unframedBytes_, line_);
              const std::size_t count = window.take(buffer);
              unframedBytes_ += count;
              ended_ = count == 0;
              return count;
          }) {}

    void all() {
        while (std::optional<Node> root = next()) {
            if (root->isList()) {
                for (Node& element : root->items) document(element);
            } else if (inWatch_ && ended_ && lacksItsEnd(*root)) {
                decoder_.cut(root->line, false);
            } else {
                document(*root);
            }
        }
    }

private:
    // kubectl writes an event's type last.
    static bool lacksItsEnd(const Node& event) {
        const Node* type = event.find("type");
        if (type == nullptr) return event.isScalar() || event.find("object") != nullptr;
        const auto begun = [&](std::string_view word) { return word != type->text && word.starts_with(type->text); };
        return begun("ADDED") || begun("MODIFIED") || begun("DELETED") || begun("BOOKMARK") || begun("ERROR");
    }

    std::optional<Node> next() {
        const auto onItem = [&](const Node& item) {
            inWatch_ = false;
            framed(item);
            decoder_.item(item.toJson(), item.line);
        };
        try {
            return reader_.next("items", onItem);
        } catch (const LineError& error) {
            // The parser asks for more only when it has used all the rest, so this fault is at the very end.
            if (!inWatch_ || !ended_) throw;
            decoder_.cut(error.line, false);
            return std::nullopt;
        }
    }

    void framed(const Node& node) {
        unframedBytes_ = 0;
        line_ = node.line;
    }

    void document(Node& root) {
        framed(root);
        if (!root.isMap()) root.fail(tableRefusal);
        const Node* items = root.find("items");
        Document document{.line = root.line, .hasItems = items != nullptr && items->isList()};
        if (document.hasItems) {
            // kubectl writes a list's kind after its items.
            if (root.find("apiVersion") != nullptr && root.find("kind") == nullptr) decoder_.cut(root.line, true);
            // Only a list inside a list, or behind an alias, still has them.
            for (const Node& item : items->items) decoder_.item(item.toJson(), item.line);
        }
        const Node* object = root.find("object");
        inWatch_ = object != nullptr && object->isMap();
        if (inWatch_) {
            document.object = object->toJson();
            std::erase_if(root.items, [](const Node& field) { return field.key == "object"; });
        }
        document.rest = root.toJson();
        decoder_.document(std::move(document));
    }

    Decoder& decoder_;
    YamlReader reader_;
    std::size_t unframedBytes_ = 0;
    std::size_t line_ = 1;
    bool ended_ = false;
    bool inWatch_ = false;
};

}  // namespace

void frameYaml(Window& window, Decoder& decoder) { YamlFramer(window, decoder).all(); }

}  // namespace informer_sim
