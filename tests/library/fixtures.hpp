#pragma once

#include <deque>
#include <string>

#include "core/cache/shared_informer.hpp"

namespace informer_sim {

inline Object makeObject(const std::string& kind, const std::string& name, Version version, const std::string& node) {
    return Object::parse(R"({"kind":")" + kind + R"(","metadata":{"namespace":"shop","name":")" + name +
                         R"(","resourceVersion":")" + std::to_string(version) + R"(","labels":{"app":")" + name +
                         R"("}},"spec":{"nodeName":")" + node + R"("}})");
}

inline Object makePod(const std::string& name, Version version, const std::string& node = "a") {
    return makeObject("Pod", name, version, node);
}

// Answers with what the test has put in it, and notes each request.
struct FakeListWatch : ListWatch {
    std::optional<ObjectList> listed = ObjectList{};  // nothing for an outage
    std::deque<Next> events;
    std::vector<std::string> requests;

    std::optional<ObjectList> list(bool /*anyVersion*/) override {
        requests.emplace_back("list");
        return listed;
    }

    Watch watch(Version after, bool /*bookmarks*/) override {
        requests.push_back("watch " + std::to_string(after));
        return Watch::Open;
    }

    Next next() override {
        if (events.empty()) return Quiet{};
        Next first = std::move(events.front());
        events.pop_front();
        return first;
    }
};

}  // namespace informer_sim
