#include "core/cache/shared_store.hpp"

namespace informer_sim {

Object SharedStore::getByKey(Name key) const {
    return read([&](const Store& held) { return held.getByKey(key); });
}

std::vector<Name> SharedStore::listKeys() const {
    return read([](const Store& held) { return held.listKeys(); });
}

std::vector<Object> SharedStore::list() const {
    return read([](const Store& held) { return held.list(); });
}

std::vector<Name> SharedStore::indexKeys(Name index, Name value) const {
    return read([&](const Store& held) { return held.indexKeys(index, value); });
}

std::vector<Object> SharedStore::byIndex(Name index, Name value) const {
    return read([&](const Store& held) { return held.byIndex(index, value); });
}

std::vector<Object> SharedStore::index(Name index, const Object& like) const {
    return read([&](const Store& held) { return held.index(index, like); });
}

std::vector<Name> SharedStore::listIndexFuncValues(Name index) const {
    return read([&](const Store& held) { return held.listIndexFuncValues(index); });
}

std::vector<Name> SharedStore::getIndexers() const {
    return read([](const Store& held) { return held.getIndexers(); });
}

Object SharedStore::get(Name space, Name name) const {
    return read([&](const Store& held) { return Lister(held).get(space, name); });
}

std::vector<Object> SharedStore::list(Name space, const Selector& labels) const {
    return read([&](const Store& held) { return Lister(held).list(space, labels); });
}

}  // namespace informer_sim
