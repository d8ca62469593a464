#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <vector>

#include "core/object/containers.hpp"
#include "core/object/json_path.hpp"

namespace informer_sim {

// Gives none, one or many values for an object. It runs on every write, so it must be cheap.
class IndexFunc {
public:
    IndexFunc(const JsonPath& path)
        : text_(path.text()), function_([path](const Object& object) { return path.values(object); }) {}

    // Any callable that returns a range of strings. The text describes it to people.
    template <std::invocable<const Object&> Function>
    IndexFunc(Function function, Name text = "C++ function")
        : text_(text), function_([function = std::move(function)](const Object& object) {
              auto values = function(object);
              if constexpr (std::same_as<decltype(values), Values>) {
                  return values;
              } else {
                  return Values(values.begin(), values.end());
              }
          }) {}

    // The index that every factory adds. It files a cluster-scoped object under "", or under "<null>".
    static IndexFunc byNamespace(bool clusterScopeIsNull = false);

    Values operator()(const Object& object) const { return function_(object); }
    Name text() const { return text_; }

private:
    Name text_;
    std::function<Values(const Object&)> function_;
};

inline constexpr const char* namespaceIndex = "namespace";

using Bucket = NameSet;         // the keys that share one value
using Index = NameMap<Bucket>;  // value -> bucket

// The maps that one lookup went through, in order.
struct Footprints {
    enum class Map : std::uint8_t {
        Indexers,  // indexers[name]; all of them if the name is empty
        Indices,   // indices[name]
        Bucket,    // that index's [name]
        Item,      // items[name]
        Items,     // items[key], for each key of the buckets before
        AllItems,  // every entry of items
    };
    struct Visit {
        Map map;
        Name name;
        std::size_t found;  // entries in what was reached; 0 if it is missing
    };
    std::vector<Visit> visits;
    std::size_t examined = 0;  // objects that were read
};

// The three maps of a cache, and every way to read them. Results come in key order. The Indexer
// writes the live one; the fold of a journal fills another, so both answer with this same code.
struct Store {
    NameMap<Object> items;               // key -> object: the only place that holds objects
    std::map<Name, IndexFunc> indexers;  // index name -> function
    std::map<Name, Index> indices;       // index name -> value -> keys

    Object getByKey(Name key, Footprints* path = nullptr) const;  // null if it is not cached
    Object get(const Object& object) const { return getByKey(object.key()); }
    std::vector<Name> listKeys(Footprints* path = nullptr) const;
    std::vector<Object> list(Footprints* path = nullptr) const;

    // These three throw Refusal for an unknown index. A key that a bucket holds but `items` does not
    // comes back from the last two as a null Object.
    std::vector<Name> indexKeys(Name index, Name value, Footprints* path = nullptr) const;
    std::vector<Object> byIndex(Name index, Name value, Footprints* path = nullptr) const;
    std::vector<Object> index(Name index, const Object& like, Footprints* path = nullptr) const;

    std::vector<Name> listIndexFuncValues(Name index, Footprints* path = nullptr) const;
    std::vector<Name> getIndexers(Footprints* path = nullptr) const;

    // The bucket itself, or null.
    const Bucket* bucket(Name index, Name value) const;
};

}  // namespace informer_sim
