// CPU time for each call of the library, on one thread, in a cache of 100,000 pods on 1,000 nodes.

#include <cstdio>
#include <ctime>

#include "core/cache/shared_indexer.hpp"
#include "tests/library/fixtures.hpp"

using namespace informer_sim;

namespace {

constexpr std::size_t podCount = 100'000;
constexpr std::size_t nodeCount = 1'000;

std::string nodeName(std::size_t number) { return "node-" + std::to_string(number % nodeCount); }

// In each round every pod is on another node.
std::vector<Object> podsOfRound(std::size_t round) {
    std::vector<Object> pods;
    pods.reserve(podCount);
    for (std::size_t each = 0; each < podCount; ++each) {
        pods.push_back(makePod("pod-" + std::to_string(each), round * podCount + each + 1, nodeName(each + round)));
    }
    return pods;
}

// Each call returns how many objects it met. Printing that shows that the work was done.
template <typename Call>
void measure(const char* title, std::size_t calls, const Call& call) {
    std::size_t objects = 0;
    const std::clock_t start = std::clock();
    for (std::size_t each = 0; each < calls; ++each) objects += call(each);
    const double microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%-34s %10.2f %8zu\n", title, microseconds / static_cast<double>(calls), objects / calls);
}

void measureIndexer(const std::vector<Object>& first, const std::vector<Object>& moved) {
    SharedIndexer indexer;
    indexer.addIndex(namespaceIndex, IndexFunc::byNamespace());
    indexer.addIndex("byNode", JsonPath(".spec.nodeName"));
    measure("put, new key", podCount, [&](std::size_t each) { return !indexer.put(first[each]); });
    measure("put, to another bucket", podCount, [&](std::size_t each) { return !!indexer.put(moved[each]); });
    measure("getByKey", podCount, [&](std::size_t each) { return !!indexer.getByKey(first[each].key()); });
    measure("byIndex", nodeCount, [&](std::size_t each) { return indexer.byIndex("byNode", nodeName(each)).size(); });
    measure("list", 3, [&](std::size_t) { return indexer.list().size(); });
    measure("remove", podCount, [&](std::size_t each) { return !!indexer.remove(first[each].key()); });
}

void measureInformer(const std::vector<Object>& first, const std::vector<Object>& moved) {
    auto source = std::make_unique<FakeListWatch>();
    FakeListWatch& server = *source;
    server.listed = ObjectList{first, podCount};
    SharedInformer informer(std::move(source));
    informer.addIndex("byNode", JsonPath(".spec.nodeName"));
    std::size_t heard = 0;
    informer.addHandler([&](const Call&) { ++heard; });
    const auto poll = [&](std::size_t) {
        informer.poll();
        return std::exchange(heard, 0);
    };
    measure("poll, the first list", 1, poll);
    for (const Object& pod : moved) server.events.emplace_back(WatchEvent{EventType::Modified, pod});
    measure("poll, one event to its handler", podCount, poll);
}

}  // namespace

int main() {
    const std::vector<Object> first = podsOfRound(0);
    const std::vector<Object> moved = podsOfRound(1);
    std::printf("%-34s %10s %8s\n", "call", "us each", "objects");
    measure("Object::parse", podCount, [&](std::size_t each) { return !!Object::parse(first[each].json()); });
    measureIndexer(first, moved);
    measureInformer(first, moved);
}
