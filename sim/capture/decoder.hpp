#pragma once

#include "core/object/json_path.hpp"
#include "sim/capture/record.hpp"

namespace informer_sim {

// A top-level value of a capture, taken apart so that each object in it is parsed once, and alone.
struct Document {
    std::size_t line = 0;
    std::string rest{};     // its other fields, as one JSON object
    std::string object{};   // the JSON of its `object` field, if that is a mapping
    bool hasItems = false;  // the elements of its `items` came before it, one at a time
};

// Tells what the documents of a capture are, and makes Records of them. Errors are LineErrors.
class Decoder {
public:
    // `paths` are the index functions that the objects will meet.
    Decoder(std::vector<JsonPath> paths, bool keepSecrets, OnRecord onRecord);

    void item(std::string json, std::size_t line);
    void document(Document document);
    // The input ended inside the document that starts on this line.
    void cut(std::size_t line, bool insideList);

    // Takes a line that is exactly one event, spelled as the API server and kubectl do. False for
    // anything else, right or wrong: that must come as a Document.
    bool eventLine(std::string_view text, std::size_t line);

    std::uint64_t secretsRedacted() const { return secretsRedacted_; }

private:
    struct ResourceType {
        Name apiVersion;
        Name kind;
        bool operator==(const ResourceType&) const = default;
    };
    struct KnownKind {
        ResourceType type;
        Name name;
    };

    Object parse(std::string json) const;
    Name admit(Object& object, ResourceType ofList = {});
    Name nameOfKind(ResourceType type);
    Record::Event objectEvent(EventType type, std::string json);
    void event(const std::string& type, Document& document);
    void list(const Document& document);

    JsonPath apiVersion_{".apiVersion"};
    std::vector<JsonPath> paths_;
    bool keepSecrets_;
    OnRecord onRecord_;
    std::vector<Object> items_;  // a list may name its kind after its items
    std::vector<KnownKind> kinds_;
    Name latestKind_ = "Pod";
    std::uint64_t secretsRedacted_ = 0;
};

// Why output that kubectl laid out for people is refused, and what to ask for instead.
inline constexpr const char* tableRefusal =
    "this is a table or plain text, which holds no objects. Capture again with `kubectl get ... -o json`, or for a "
    "watch with `kubectl get ... -w --output-watch-events -o json`";

}  // namespace informer_sim
