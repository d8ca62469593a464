#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "core/cache/reflector.hpp"

namespace informer_sim {

// All that a list holds of one kind. A kind whose name another API group took first is `Kind.group`.
struct KindList {
    Name kind;
    std::vector<Object> items{};
};

// One thing that a capture holds, whether it was saved as JSON or as YAML.
struct Record {
    // A whole list, or one page.
    struct List {
        std::vector<KindList> kinds{};  // none for an empty list that does not name its kind
        Version version = 0;            // kubectl's lists have none
        bool continues = false;
        std::optional<std::uint64_t> remaining{};  // items on later pages
    };
    struct Event {
        Name kind;
        WatchEvent event;
        bool endsList = false;  // the bookmark that ends a streaming list
    };
    // An object in no list and no event.
    struct Bare {
        Name kind;
        Object object;
    };
    // The server ended the watch with an error.
    struct Error {
        std::string message;
        bool gone = false;  // code 410
    };
    // The input ends in the middle of a document, which is left out.
    struct Cut {};

    std::size_t line = 0;
    std::variant<List, Event, Bare, Error, Cut> content;
};

using OnRecord = std::function<void(Record)>;

// The items of that kind, which start empty.
inline std::vector<Object>& itemsOfKind(std::vector<KindList>& lists, Name kind) {
    for (KindList& list : lists) {
        if (list.kind == kind) return list.items;
    }
    return lists.emplace_back(KindList{kind}).items;
}

}  // namespace informer_sim
