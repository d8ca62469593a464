// An informer over a source of our own, with two indexes and a handler.

#include <cstdio>

#include "core/cache/factory.hpp"
#include "core/cache/notation.hpp"

using namespace informer_sim;

namespace {

Object pod(const std::string& name, const std::string& version, const std::string& node) {
    return Object::parse(R"({"metadata": {"namespace": "shop", "name": ")" + name + R"(", "resourceVersion": ")" +
                         version + R"("}, "spec": {"nodeName": ")" + node + R"("}})");
}

// A real one would speak HTTP. This one lists two pods, then reports that one has gone.
class TwoPods : public ListWatch {
public:
    std::optional<ObjectList> list(bool /*anyVersion*/) override {
        return ObjectList{{pod("cart-1", "101", "worker-a"), pod("cart-2", "102", "worker-a")}, 102};
    }
    Watch watch(Version /*after*/, bool /*bookmarks*/) override { return Watch::Open; }
    Next next() override {
        if (std::exchange(told_, true)) return Quiet{};
        return WatchEvent{EventType::Deleted, pod("cart-1", "103", "worker-a")};
    }

private:
    bool told_ = false;
};

}  // namespace

int main() {
    InformerFactory factory([](Name /*kind*/) { return std::make_unique<TwoPods>(); });
    SharedInformer& pods = factory.informerFor("Pod");
    pods.addIndex("byNode", JsonPath(".spec.nodeName"));
    pods.addIndex("byApp", [](const Object& object) {
        const std::string& key = object.key().str();
        return std::vector{key.substr(0, key.rfind('-'))};
    });
    pods.addHandler([](const Call& call) { std::puts(notation(call).c_str()); });

    while (factory.poll()) {
    }

    for (const Name key : pods.indexKeys("byNode", "worker-a")) std::printf("on worker-a: %s\n", key.str().c_str());
    for (const Name app : pods.listIndexFuncValues("byApp")) std::printf("app: %s\n", app.str().c_str());
}
