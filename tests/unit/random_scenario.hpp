#pragma once

#include <fmt/format.h>

#include <random>
#include <string>
#include <vector>

#include "core/cache/profile.hpp"

namespace informer_sim {

// A script of every verb that changes state, on so few keys that they collide. Some steps are
// refused and some invariants break: the fold must follow the cache through all of it.
inline std::string randomScenario(unsigned seed) {
    // The engine's raw output is the same in every standard library; its distributions are not.
    std::mt19937 random(seed);
    const auto pick = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };

    std::string text = fmt::format("client: {}\nbugs: [", clients()[seed % clients().size()].name);
    for (const Bug& bug : bugs()) text += random() % 4 == 0 ? fmt::format("{}, ", bug.name) : "";
    text += R"(]
informers:
  pods:
    resync: 30s
    indexes: {byNode: .spec.node, byTag: ".spec.tags[*]"}
    handlers: {log: , slow: {resync: 1m, ignores: [tombstone]}}
  web: {selector: app=web, transform: {drop: [.spec.tags]}, indexes: {byNode: .spec.node}}
steps:
)";
    constexpr int steps = 60;
    for (int step = 0; step < steps; ++step) {
        const std::string key = pick({"shop/a", "shop/b", "bank/a", "lone"});
        const std::string stage = pick({"watch", "queue", "handlers"});
        const std::string with =
            pick({"{spec: {node: x}}", "{spec: {node: y, tags: [t]}}", "{spec: {tags: [t, u]}}",
                  "{spec: {node: null}, metadata: {labels: {app: web}}}",
                  "{metadata: {labels: {app: web}, finalizers: [f]}}", "{metadata: {labels: null, finalizers: []}}"});
        const auto write = [&](const char* verb) { return fmt::format("{{{}: {}, with: {}}}", verb, key, with); };
        const std::string rare =
            pick({fmt::format("{{restart: , staleBy: {}}}", step % 4), fmt::format("addHandler: late{}", step),
                  fmt::format("{{addIndex: late{}, path: .metadata.labels.app}}", step), "drop: watch", "disconnect",
                  "{pause: handlers, handler: slow}"});
        text += "- " +
                pick({write("create"), write("create"), write("update"), write("update"), write("update"),
                      write("informer: pods, mutate"), "delete: " + key, "pause: " + stage, "resume: " + stage,
                      "step: " + stage, "start", "start", "reconnect", "relist", "compact", "bookmark", "wait: 40s",
                      rare, rare}) +
                "\n";
    }
    return text;
}

}  // namespace informer_sim
