// Readers race a writer, and must never see half a write. With --unlocked they share a plain
// Indexer instead, which shows that ThreadSanitizer is watching.

#include <cstdio>
#include <thread>

#include "core/cache/factory.hpp"
#include "core/cache/shared_indexer.hpp"
#include "tests/library/fixtures.hpp"

using namespace informer_sim;

namespace {

constexpr Version writes = 2000;
constexpr Version podCount = 8;
constexpr int readerCount = 3;

// Each write moves a pod to another node.
Object podAt(Version version) {
    return makePod("pod-" + std::to_string(version % podCount), version, "node-" + std::to_string(version % 3));
}

const JsonPath& nodePath() {
    static const JsonPath path(".spec.nodeName");
    return path;
}

// Every pod is in its own node's bucket, and the buckets hold nothing else.
bool isWhole(const Store& store) {
    std::size_t filed = 0;
    for (const Name node : store.listIndexFuncValues("byNode")) {
        for (const Object& pod : store.byIndex("byNode", node)) {
            if (!pod || nodePath().values(pod) != Values{node}) return false;
            ++filed;
        }
    }
    return filed == store.items.size();
}

// The writer waits for a read between writes, so that the two really interleave.
bool race(const char* title, const std::function<void(Version)>& write, const std::function<bool()>& readIsWhole) {
    // Relaxed, so that these counters order nothing and hide no race.
    constexpr auto relaxed = std::memory_order_relaxed;
    std::atomic<long> reads = 0;
    std::atomic<long> torn = 0;
    {
        std::vector<std::jthread> readers;
        readers.reserve(readerCount);
        for (int each = 0; each < readerCount; ++each) {
            readers.emplace_back([&](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                    torn.fetch_add(readIsWhole() ? 0 : 1, relaxed);
                    reads.fetch_add(1, relaxed);
                }
            });
        }
        for (Version version = 1; version <= writes; ++version) {
            while (reads.load(relaxed) < static_cast<long>(version)) std::this_thread::yield();
            write(version);
        }
    }
    std::printf("%s: %ld reads, %ld saw half a write\n", title, reads.load(), torn.load());
    return torn == 0;
}

bool readsWhole(const SharedStore& shared) {
    const std::vector<Object> pods = shared.byIndex("byNode", "node-0");
    const auto isThere = [](const Object& pod) { return pod && nodePath().values(pod) == Values{"node-0"}; };
    return std::all_of(pods.begin(), pods.end(), isThere) && shared.read(isWhole);
}

bool raceIndexer() {
    SharedIndexer indexer;
    indexer.addIndex("byNode", nodePath());
    const auto write = [&](Version version) {
        if (version % 100 == 0) indexer.replace(std::vector{podAt(version), podAt(version + 1)});
        if (version % 7 == 0) indexer.remove(podAt(version + 1).key());
        indexer.put(podAt(version));
    };
    return race("indexer", write, [&] { return readsWhole(indexer); });
}

bool raceInformer() {
    FakeListWatch* source = nullptr;
    InformerFactory factory([&](Name /*kind*/) {
        auto made = std::make_unique<FakeListWatch>();
        source = made.get();
        return made;
    });
    factory.informerFor("Pod").addIndex("byNode", nodePath());
    const auto write = [&](Version version) {
        source->listed = ObjectList{{podAt(version)}, version};
        source->events.emplace_back(WatchEvent{EventType::Modified, podAt(version)});
        if (version % 100 == 0) source->events.emplace_back(WatchEnd::Gone);
        while (factory.poll()) {
        }
    };
    std::atomic<int> latecomers = 0;
    return race("informer", write, [&] {
        SharedInformer& pods = factory.informerFor("Pod");
        if (pods.hasSynced() && latecomers < readerCount) {
            pods.addIndex("late-" + std::to_string(++latecomers), nodePath());
            pods.addHandler([&pods](const Call& call) { pods.getByKey(call.key); });
        }
        return readsWhole(pods);
    });
}

bool raceUnlocked() {
    Indexer indexer;
    indexer.addIndex("byNode", nodePath());
    return race(
        "unlocked", [&](Version version) { indexer.put(podAt(version)); }, [&] { return isWhole(indexer.store()); });
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--unlocked") return raceUnlocked() ? 0 : 1;
    return raceIndexer() && raceInformer() ? 0 : 1;
}
