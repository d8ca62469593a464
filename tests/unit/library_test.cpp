#include "core/cache/factory.hpp"
#include "core/cache/notation.hpp"
#include "core/cache/shared_indexer.hpp"
#include "core/object/errors.hpp"
#include "tests/library/fixtures.hpp"
#include "tests/unit/support.hpp"

namespace informer_sim {
namespace {

using namespace std::chrono_literals;

template <typename Thing>
Texts notations(const std::vector<Thing>& things) {
    Texts texts;
    for (const Thing& thing : things) texts.push_back(notation(thing));
    return texts;
}

// An informer whose first list has a@101, and one handler that notes its calls.
struct Watched {
    explicit Watched(const InformerOptions& options = {}) : informer(std::unique_ptr<ListWatch>(server), options) {
        server->listed = ObjectList{{makePod("a", 101)}, 101};
        informer.addHandler([this](const Call& call) { calls.push_back(notation(call)); });
    }

    Texts callsAt(Duration now = {}) {
        while (informer.poll(now)) {
        }
        return std::exchange(calls, {});
    }

    FakeListWatch* server = new FakeListWatch;  // owned by the informer
    SharedInformer informer;
    Texts calls;
};

TEST_CASE("A lambda files an object under none, one or many values", "[library]") {
    Indexer indexer;
    indexer.addIndex("letters", [](const Object& object) {
        Texts letters;
        for (const char letter : object.key().str().substr(6)) letters.emplace_back(1, letter);
        return letters;
    });
    for (const char* name : {"_", "_x", "_xy"}) indexer.put(makePod(name, 101));
    CHECK(indexer->listIndexFuncValues("letters") == Values{"x", "y"});
    CHECK(indexer->indexKeys("letters", "x") == Values{"shop/_x", "shop/_xy"});

    indexer.remove("shop/_xy");
    CHECK(indexer->listIndexFuncValues("letters") == Values{"x"});
    CHECK_THROWS_AS(indexer->byIndex("digits", "1"), Refusal);
}

TEST_CASE("A bare store holds any kinds, and a key does not tell them apart", "[library]") {
    Indexer indexer;
    indexer.addIndex("byKind", [](const Object& object) { return Values{object.kind()}; });
    indexer.put(makePod("cart", 101));
    indexer.put(makeObject("Service", "front", 102, ""));
    CHECK(indexer->listIndexFuncValues("byKind") == Values{"Pod", "Service"});

    CHECK(indexer.put(makeObject("Service", "cart", 103, "")).old.kind() == "Pod");
    CHECK(indexer->listIndexFuncValues("byKind") == Values{"Service"});
}

TEST_CASE("The shared indexer answers every Store and Lister call", "[library]") {
    SharedIndexer indexer;
    indexer.addIndex(namespaceIndex, IndexFunc::byNamespace());
    indexer.put(makePod("gone", 100));
    indexer.replace(std::vector{makePod("a", 101, "n1"), makePod("b", 102, "n2"), makePod("c", 103, "n1")});
    indexer.addIndex("byNode", JsonPath(".spec.nodeName"));
    CHECK(notation(indexer.remove("shop/c")) == "shop/c@103");
    CHECK(notation(indexer.put(makePod("b", 104, "n1"))) == "shop/b@102");

    const Texts both{"shop/a@101", "shop/b@104"};
    CHECK(notations(indexer.list()) == both);
    CHECK(notations(indexer.byIndex("byNode", "n1")) == both);
    CHECK(notations(indexer.index("byNode", makePod("other", 1, "n1"))) == both);
    CHECK(indexer.listKeys() == Values{"shop/a", "shop/b"});
    CHECK(indexer.indexKeys("byNode", "n2").empty());
    CHECK(indexer.listIndexFuncValues("byNode") == Values{"n1"});
    CHECK(indexer.getIndexers() == Values{"byNode", "namespace"});
    CHECK_FALSE(indexer.getByKey("shop/gone"));
    CHECK(notation(indexer.get("shop", "a")) == "shop/a@101");
    CHECK(notations(indexer.list("shop", Selector::labels("app!=a"))) == Texts{"shop/b@104"});
    CHECK(indexer.list("elsewhere").empty());
}

TEST_CASE("A DeltaFIFO pops by key, and a RealFIFO in arrival order", "[library]") {
    const auto firstPop = [](auto queue) {
        for (const Object& pod : {makePod("a", 101), makePod("b", 102), makePod("a", 103)}) {
            queue.add({DeltaType::Updated, pod.key(), pod}, Store());
        }
        return notations(queue.pop().deltas);
    };
    CHECK(firstPop(DeltaFifo()) == Texts{"Updated shop/a@101", "Updated shop/a@103"});
    CHECK(firstPop(RealFifo()) == Texts{"Updated shop/a@101", "Updated shop/b@102"});
}

TEST_CASE("An informer resumes its watch, and lists again only when it is gone", "[library]") {
    for (const Client& client : clients()) {
        INFO(client.name);
        Watched watched({.profile = client.profile});
        CHECK(watched.callsAt().size() == 1);
        watched.server->events = {WatchEvent{EventType::Modified, makePod("a", 102)}, WatchEnd::Disconnected,
                                  WatchEvent{.type = EventType::Bookmark, .version = 110}, WatchEnd::Disconnected,
                                  WatchEnd::Gone};
        watched.server->listed = ObjectList{{}, 120};
        CHECK(watched.callsAt() == Texts{"update shop/a@101->102", "delete shop/a@102 tombstone"});
        CHECK(watched.server->requests == Texts{"list", "watch 101", "watch 102", "watch 110", "list", "watch 120"});
    }
}

TEST_CASE("An informer has not synced until a list gets through", "[library]") {
    Watched watched;
    watched.server->listed.reset();
    CHECK(watched.callsAt().empty());
    CHECK_FALSE(watched.informer.hasSynced());
    watched.server->listed = ObjectList{};
    watched.callsAt();
    CHECK(watched.informer.hasSynced());
}

TEST_CASE("Resync periods count from the first poll", "[library]") {
    Watched watched({.resync = 30s});
    int slowCalls = 0;
    watched.informer.addHandler([&](const Call& call) { slowCalls += call.op == Op::Update ? 1 : 0; }, 60s);
    watched.callsAt(1h);
    CHECK(watched.callsAt(1h + 29s).empty());
    CHECK(watched.callsAt(1h + 30s) == Texts{"update shop/a@101->101"});
    CHECK(slowCalls == 0);
    watched.callsAt(1h + 60s);
    CHECK(slowCalls == 1);
}

TEST_CASE("A handler may read the cache and add another handler", "[library]") {
    Watched watched;
    Texts seen;
    watched.informer.addHandler([&](const Call& call) {
        seen.push_back(notation(watched.informer.getByKey(call.key)));
        watched.informer.addHandler([&](const Call& late) { seen.push_back(notation(late)); });
    });
    watched.callsAt();
    CHECK(seen == Texts{"shop/a@101", "add shop/a@101 initial"});
}

TEST_CASE("A factory shares one informer for each kind", "[library]") {
    Values connected;
    InformerFactory factory([&](Name kind) {
        connected.push_back(kind);
        auto source = std::make_unique<FakeListWatch>();
        source->listed = ObjectList{{makeObject(kind.str(), "cart", 101, "")}, 101};
        return source;
    });
    SharedInformer& pods = factory.informerFor("Pod");
    CHECK(&factory.informerFor("Pod") == &pods);
    pods.addHandler([&](const Call&) { factory.informerFor("Service"); });

    factory.poll();
    CHECK(pods.hasSynced());
    CHECK_FALSE(factory.hasSynced());
    factory.poll();
    CHECK(factory.hasSynced());
    CHECK(connected == Values{"Pod", "Service"});
    CHECK(pods.get("shop", "cart").kind() == "Pod");
    CHECK(factory.informerFor("Service").get("shop", "cart").kind() == "Service");
}

}  // namespace
}  // namespace informer_sim
