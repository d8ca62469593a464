#include "sim/scenario/expectations.hpp"

#include <fmt/format.h>

#include <array>
#include <unordered_map>

#include "core/cache/notation.hpp"
#include "sim/scenario/yaml.hpp"

namespace informer_sim {
namespace {

// `update shop/a@1->2` is also met by `update shop/a`.
std::string withoutVersion(std::string_view text) {
    const std::size_t at = text.rfind('@');
    if (at == std::string_view::npos) return std::string(text);
    return std::string(text.substr(0, at)).append(text.substr(std::min(text.find(' ', at), text.size())));
}

Node inOrder(const std::vector<std::string>& actual, const Node* expected, std::string_view optionalSuffix = {}) {
    Node list = Node::list();
    list.items.reserve(actual.size());
    for (const std::string& text : actual) {
        const std::size_t place = list.items.size();
        const Node* wanted = expected != nullptr && place < expected->items.size() ? &expected->items[place] : nullptr;
        std::string_view pattern = wanted == nullptr ? std::string_view() : wanted->text;
        if (pattern.ends_with(optionalSuffix)) pattern.remove_suffix(optionalSuffix.size());
        list.items.push_back(
            wanted != nullptr && (pattern == text || pattern == withoutVersion(text)) ? *wanted : Node::string(text));
    }
    return list;
}

// Each actual element has its full text and a short one, and an expected element may use either.
Node inAnyOrder(const std::vector<std::pair<std::string, std::string>>& actual, const Node* expected) {
    std::unordered_multimap<std::string_view, std::size_t> places;
    for (std::size_t place = 0; place < actual.size(); ++place) {
        places.emplace(actual[place].first, place);
        if (actual[place].second != actual[place].first) places.emplace(actual[place].second, place);
    }
    Node list = Node::list();
    std::vector<bool> met(actual.size());
    for (std::size_t each = 0; expected != nullptr && each < expected->items.size(); ++each) {
        const Node& wanted = expected->items[each];
        const auto [first, last] = places.equal_range(wanted.isNull() ? std::string_view("null") : wanted.text);
        const auto match = std::find_if(first, last, [&](const auto& entry) { return !met[entry.second]; });
        if (match == last) continue;
        met[match->second] = true;
        list.items.push_back(wanted);
    }
    for (std::size_t place = 0; place < actual.size(); ++place) {
        if (!met[place])
            list.items.push_back(actual[place].second.empty() && actual[place].first == "null"
                                     ? Node()
                                     : Node::string(actual[place].first));
    }
    return list;
}

// A whole map: first the fields that the expectation has, in its order, then the rest.
template <typename Value, typename Describe>
Node wholeMap(const NameMap<Value>& actual, const Node& expected, const Describe& describe) {
    Node map = Node::map();
    map.items.reserve(actual.size());
    for (const Node& wanted : expected.items) {
        if (const Value* value = lookUp(actual, wanted.key)) map.add(wanted.key, describe(*value, &wanted));
    }
    if (map.items.size() == actual.size()) return map;
    NameSet listed;
    for (const Node& wanted : expected.items) listed.insert(wanted.key);
    for (const Name key : sortedKeys(actual)) {
        if (!listed.contains(key)) map.add(key.str(), describe(actual.at(key), nullptr));
    }
    return map;
}

Node count(std::uint64_t actual, const Node* wanted) {
    Node number = Node::number(actual);
    return wanted != nullptr && (wanted->text == number.text || wanted->text == "*") ? *wanted : number;
}

Node versions(const NameMap<Object>& objects, const Node& expected) {
    return wholeMap(objects, expected,
                    [](const Object& object, const Node* wanted) { return count(object.version(), wanted); });
}

// An empty value in the file stands for an empty list or map.
Node orEmpty(Node observed, const Node& expected) {
    if (expected.isNull() && !observed.isScalar() && observed.items.empty()) return expected;
    return observed;
}

template <typename Describe>
Node eachField(const Node& expected, const Describe& describe) {
    Node map = Node::map();
    for (const Node& wanted : expected.items) map.add(wanted.key, orEmpty(describe(wanted), wanted));
    return map;
}

template <typename Describe>
Node eachHandler(const Node& expected, const Scene& scene, const Describe& describe) {
    return eachField(expected, [&](const Node& wanted) {
        const HandlerState* handler = findNamed(scene.informer.handlers, wanted.key);
        if (handler == nullptr)
            Node::named(wanted).parsedBy([&](auto& name) { rowNamed(scene.informer.handlers, "handler", name); });
        return describe(*handler, wanted);
    });
}

// The part of a value that the expectation speaks of.
Node project(const Node* actual, const Node& wanted) {
    if (wanted.isMap() && (actual == nullptr ? !wanted.items.empty() : actual->isMap())) {
        Node map = Node::map();
        for (const Node& field : wanted.items)
            map.add(field.key, project(actual == nullptr ? nullptr : actual->find(field.key), field));
        return map;
    }
    return actual == nullptr ? Node() : *actual;
}

Node observeObjects(const Node& expected, const Scene& scene) {
    Node map = Node::map();
    for (const Node& wanted : expected.items) {
        const Object object = scene.informer.store.getByKey(wanted.key);
        const Node body = object ? parseYaml(object.json()) : Node();
        map.add(wanted.key, object ? project(&body, wanted) : Node());
    }
    return map;
}

Node observeIndices(const Node& expected, const Scene& scene) {
    return eachField(expected, [&](const Node& wanted) {
        const auto index = scene.informer.store.indices.find(wanted.key);
        if (index == scene.informer.store.indices.end()) return Node::string("no such index");
        return wholeMap(index->second, wanted, [](const Bucket& bucket, const Node* keys) {
            std::vector<std::pair<std::string, std::string>> actual;
            for (const Name key : sortedKeys(bucket)) actual.emplace_back(key.str(), key.str());
            return inAnyOrder(actual, keys);
        });
    });
}

Node observeQueue(const Node& expected, const Scene& scene) {
    Node list = Node::list();
    for (const std::vector<Delta>& entry : scene.informer.queue) {
        const std::size_t place = list.items.size();
        list.items.push_back(
            inOrder(notations(entry), place < expected.items.size() ? &expected.items[place] : nullptr));
    }
    return list;
}

Node observeCalls(const Node& expected, const Scene& scene) {
    return eachHandler(expected, scene, [&](const HandlerState& handler, const Node& wanted) {
        const std::vector<std::string> calls = notations(scene.calls.take(scene.informer.name, handler.name));
        return inOrder(calls, &wanted, scene.state.profile.flagsInitialAdds ? "" : " initial");
    });
}

Node observePending(const Node& expected, const Scene& scene) {
    return eachHandler(expected, scene, [](const HandlerState& handler, const Node& wanted) {
        return count(handler.buffer.size(), &wanted);
    });
}

Node observeHandlersSynced(const Node& expected, const Scene& scene) {
    if (!scene.state.profile.flagsInitialAdds) throw Refusal("this client's handlers have no HasSynced");
    return eachHandler(expected, scene, [&](const HandlerState& handler, const Node& /*wanted*/) {
        const auto initial = [](const Call& call) { return call.initial; };
        return Node::boolean(scene.informer.synced &&
                             std::none_of(handler.buffer.begin(), handler.buffer.end(), initial));
    });
}

Node observeRequests(const Node& expected, const Scene& scene) {
    return eachField(expected, [&](const Node& wanted) {
        return count(wanted.key == "list" ? scene.informer.lists : scene.informer.watches, &wanted);
    });
}

Node observeServer(const Node& expected, const Scene& scene) {
    const auto objects = scene.state.server.find(scene.kind);
    return objects == scene.state.server.end() ? Node::map() : versions(objects->second, expected);
}

// Shapes
void aBoolean(const Node& node) { node.asBoolean(); }
void aCount(const Node& node) { node.asCount(); }
void aMap(const Node& node) { node.asMap(); }
void aText(const Node& node) { node.asText(); }

void aVersion(const Node& node) {
    if (node.asText() != "*") node.asCount();
}

template <void (*Shape)(const Node&)>
void mapOf(const Node& node) {
    for (const Node& item : node.asMap()) Shape(item);
}

template <void (*Shape)(const Node&)>
void listOf(const Node& node) {
    for (const Node& item : node.asList()) Shape(item);
}

void requestCounts(const Node& node) {
    node.allowOnly({"list", "watch"}, "request");
    mapOf<aCount>(node);
}

struct Field {
    std::string_view name;
    void (*shape)(const Node&);
    Node (*observe)(const Node& expected, const Scene&);
};

constexpr std::array fields{
    Field{"synced", aBoolean, [](const Node&, const Scene& scene) { return Node::boolean(scene.informer.synced); }},
    Field{"items", mapOf<aVersion>,
          [](const Node& expected, const Scene& scene) { return versions(scene.informer.store.items, expected); }},
    Field{"objects", mapOf<aMap>, observeObjects},
    Field{"indices", mapOf<mapOf<listOf<aText>>>, observeIndices},
    Field{"queue", listOf<listOf<aText>>, observeQueue},
    Field{"calls", mapOf<listOf<aText>>, observeCalls},
    Field{"pending", mapOf<aCount>, observePending},
    Field{"handlersSynced", mapOf<aBoolean>, observeHandlersSynced},
    Field{"requests", requestCounts, observeRequests},
    Field{"server", mapOf<aVersion>, observeServer},
};

}  // namespace

void CallLog::changed(const Change& change, const State& /*state*/) {
    if (change.kind == Kind::Called) calls_[{change.informer, change.name}].push_back(Call::from(change));
}

std::vector<std::string> expectationFields() {
    std::vector<std::string> names;
    names.reserve(fields.size());
    for (const Field& field : fields) names.emplace_back(field.name);
    return names;
}

void validateExpectation(const Node& expect) {
    static const std::vector<std::string> known = expectationFields();
    if (expect.asMap().empty()) expect.fail("this expect asserts nothing; are its fields indented under it?");
    expect.allowOnly(known, "expect field");
    for (const Node& field : expect.items) rowNamed(fields, "expect field", field.key).shape(field);
}

Node observe(const Node& field, const Scene& scene) {
    return orEmpty(rowNamed(fields, "expect field", field.key).observe(field, scene), field);
}

Node observeReturns(const Node& returns, const Answer& answer) {
    std::vector<std::pair<std::string, std::string>> actual;
    actual.reserve(answer.objects.size() + answer.names.size());
    for (const Object& object : answer.objects) actual.emplace_back(notation(object), object ? object.key().str() : "");
    for (const Name name : answer.names) actual.emplace_back(name.str(), name.str());
    return orEmpty(inAnyOrder(actual, &returns), returns);
}

}  // namespace informer_sim
