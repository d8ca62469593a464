#include "core/cache/store.hpp"

#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

using Map = Footprints::Map;

void visit(Footprints* path, Map map, Name name, std::size_t found, std::size_t examined = 0) {
    if (path == nullptr) return;
    path->visits.push_back({map, name, found});
    path->examined += examined;
}

const IndexFunc& openIndex(const Store& store, Name index, Footprints* path) {
    const auto function = store.indexers.find(index);
    if (function == store.indexers.end()) {
        std::vector<std::string> known;
        for (const Name name : store.getIndexers()) known.push_back(name.str());
        throw Refusal(unknownWord("index", index.str(), known));
    }
    visit(path, Map::Indexers, index, 1);
    visit(path, Map::Indices, index, store.indices.at(index).size());
    return function->second;
}

std::vector<Name> keysUnder(const Store& store, Name index, const Values& values, Footprints* path) {
    std::vector<Name> keys;
    for (const Name value : values) {
        const Bucket* bucket = store.bucket(index, value);
        visit(path, Map::Bucket, value, bucket == nullptr ? 0 : bucket->size());
        if (bucket != nullptr) keys.insert(keys.end(), bucket->begin(), bucket->end());
    }
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

std::vector<Object> objectsAt(const Store& store, const std::vector<Name>& keys, Footprints* path) {
    std::vector<Object> objects;
    objects.reserve(keys.size());
    for (const Name key : keys) objects.push_back(store.getByKey(key));
    if (path == nullptr || keys.empty()) return objects;
    const auto nulls = std::count_if(objects.begin(), objects.end(), [](const Object& object) { return !object; });
    visit(path, Map::Items, {}, keys.size(), keys.size() - static_cast<std::size_t>(nulls));
    return objects;
}

}  // namespace

IndexFunc IndexFunc::byNamespace(bool clusterScopeIsNull) {
    const Name none = clusterScopeIsNull ? "<null>" : "";
    return {[none](const Object& object) { return Values{object.space().empty() ? none : object.space()}; },
            ".metadata.namespace"};
}

const Bucket* Store::bucket(Name index, Name value) const {
    const auto found = indices.find(index);
    return found == indices.end() ? nullptr : lookUp(found->second, value);
}

Object Store::getByKey(Name key, Footprints* path) const {
    const Object* object = lookUp(items, key);
    const std::size_t found = object == nullptr ? 0 : 1;
    visit(path, Map::Item, key, found, found);
    return object == nullptr ? Object() : *object;
}

std::vector<Name> Store::listKeys(Footprints* path) const {
    visit(path, Map::AllItems, {}, items.size());
    return sortedKeys(items);
}

std::vector<Object> Store::list(Footprints* path) const {
    visit(path, Map::AllItems, {}, items.size(), items.size());
    return objectsAt(*this, sortedKeys(items), nullptr);
}

std::vector<Name> Store::indexKeys(Name index, Name value, Footprints* path) const {
    openIndex(*this, index, path);
    return keysUnder(*this, index, {value}, path);
}

std::vector<Object> Store::byIndex(Name index, Name value, Footprints* path) const {
    return objectsAt(*this, indexKeys(index, value, path), path);
}

std::vector<Object> Store::index(Name index, const Object& like, Footprints* path) const {
    const Values values = openIndex(*this, index, path)(like);
    return objectsAt(*this, keysUnder(*this, index, values, path), path);
}

std::vector<Name> Store::listIndexFuncValues(Name index, Footprints* path) const {
    const auto found = indices.find(index);
    visit(path, Map::Indices, index, found == indices.end() ? 0 : found->second.size());
    return found == indices.end() ? std::vector<Name>() : sortedKeys(found->second);
}

std::vector<Name> Store::getIndexers(Footprints* path) const {
    visit(path, Map::Indexers, {}, indexers.size());
    std::vector<Name> names;
    names.reserve(indexers.size());
    for (const auto& entry : indexers) names.push_back(entry.first);
    return names;
}

}  // namespace informer_sim
