#include "visualize/text/stats.hpp"

#include <fmt/format.h>

#include "core/object/dom.hpp"
#include "visualize/text/escapes.hpp"
#include "visualize/text/json.hpp"
#include "visualize/text/phrases.hpp"
#include "visualize/text/style.hpp"
#include "visualize/text/terminal.hpp"

namespace informer_sim {
namespace {

constexpr std::size_t statsBucketsShown = 3;
constexpr std::size_t statsFieldsShown = 5;
constexpr std::size_t statsSampleObjects = 200;
constexpr std::size_t statsSampleBytes = 2U << 20U;

using Weights = std::vector<std::pair<Name, std::uint64_t>>;

struct IndexStats {
    Name name;
    std::size_t buckets = 0;
    Weights largest;
};

struct CacheStats {
    const InformerState* informer = nullptr;
    std::size_t objects = 0;
    std::uint64_t bytes = 0;
    std::vector<IndexStats> indexes{};
    std::size_t sampled = 0;
    Weights fields{};  // scaled from the sample to the whole cache
};

Weights heaviestOf(Weights all, std::size_t count) {
    const auto last = all.begin() + static_cast<std::ptrdiff_t>(std::min(count, all.size()));
    std::partial_sort(all.begin(), last, all.end(), [](const auto& a, const auto& b) {
        return a.second != b.second ? a.second > b.second : a.first < b.first;
    });
    all.erase(last, all.end());
    return all;
}

// Spelled so that it can be given to --drop.
std::string pathToField(const std::string& parent, std::string_view field) {
    return parent + "." + withEscapes(field, {{'.', "\\."}});
}

// Two levels down is where a transform usually cuts: .metadata.managedFields, .status.conditions.
void weighFields(const Object& object, NameMap<std::uint64_t>& weights) {
    constexpr std::size_t punctuation = 4;  // "":,
    const auto weigh = [&](const std::string& parent, const simdjson::dom::key_value_pair& field) {
        weights[pathToField(parent, field.key)] +=
            field.key.size() + punctuation + simdjson::minify(field.value).size();
    };
    for (const auto field : simdjson::dom::object(parseDom(object.json()))) {
        if (!field.value.is_object()) {
            weigh({}, field);
            continue;
        }
        const std::string parent = pathToField({}, field.key);
        for (const auto inner : simdjson::dom::object(field.value)) weigh(parent, inner);
    }
}

CacheStats measureCache(const InformerState& informer) {
    const Store& store = informer.store;
    CacheStats stats{&informer, store.items.size()};
    // Choosing by the key's hash spreads the sample, and gives the same one each time.
    std::vector<std::pair<std::size_t, const Object*>> sample;
    sample.reserve(store.items.size());
    for (const auto& [key, object] : store.items) {
        stats.bytes += object.bytes();
        sample.emplace_back(key.hash(), &object);
    }
    const auto last = sample.begin() + static_cast<std::ptrdiff_t>(std::min(statsSampleObjects, sample.size()));
    std::partial_sort(sample.begin(), last, sample.end());

    NameMap<std::uint64_t> weights;
    std::uint64_t sampledBytes = 0;
    for (auto each = sample.begin(); each != last && sampledBytes < statsSampleBytes; ++each, ++stats.sampled) {
        weighFields(*each->second, weights);
        sampledBytes += each->second->bytes();
    }
    stats.fields = heaviestOf({weights.begin(), weights.end()}, statsFieldsShown);
    for (auto& [path, bytes] : stats.fields) bytes = bytes * stats.bytes / std::max<std::uint64_t>(sampledBytes, 1);

    for (const auto& [name, index] : store.indices) {
        Weights sizes;
        sizes.reserve(index.size());
        for (const auto& [value, bucket] : index) sizes.emplace_back(value, bucket.size());
        stats.indexes.push_back({name, index.size(), heaviestOf(std::move(sizes), statsBucketsShown)});
    }
    return stats;
}

std::vector<CacheStats> measureCaches(const State& state, Name only) {
    if (!only.empty()) return {measureCache(state.informer(only))};
    std::vector<CacheStats> all;
    all.reserve(state.informers.size());
    for (const InformerState& informer : state.informers) all.push_back(measureCache(informer));
    return all;
}

std::string indexLines(const CacheStats& stats) {
    std::vector<Row> rows;
    for (const IndexStats& index : stats.indexes) {
        std::string largest;
        for (const auto& [value, keys] : index.largest) {
            largest += fmt::format("{}{} ({})", largest.empty() ? "largest: " : ", ",
                                   value.empty() ? "\"\"" : value.str(), keys);
        }
        rows.push_back({"index " + index.name.str(), counted(index.buckets, "bucket"), largest});
    }
    return aligned(rows, 2);
}

std::string fieldLines(const CacheStats& stats) {
    if (stats.fields.empty()) return {};
    std::string text = "  heaviest fields";
    if (stats.sampled < stats.objects) text += fmt::format(", estimated from a sample of {}", stats.sampled);
    text += '\n';
    for (const auto& [path, bytes] : stats.fields) {
        text += fmt::format("  {:>10} {:>3}%  {}\n", bytesText(bytes),
                            (bytes * 100 + stats.bytes / 2) / std::max<std::uint64_t>(stats.bytes, 1),
                            printable(path.str()));
    }
    return text;
}

JsonTree weightsJson(const Weights& weights, const char* label, const char* unit) {
    JsonTree list = JsonTree::array();
    for (const auto& [name, weight] : weights) list.push_back({{label, name.str()}, {unit, weight}});
    return list;
}

}  // namespace

std::string statsText(const State& state, Name only) {
    std::string text;
    for (const CacheStats& stats : measureCaches(state, only)) {
        text += fmt::format("{}{} ({}): {}, {} of JSON\n", text.empty() ? "" : "\n",
                            printable(stats.informer->name.str()), printable(stats.informer->spec->filter.kind.str()),
                            counted(stats.objects, "object"), bytesText(stats.bytes));
        text += indexLines(stats) + fieldLines(stats);
    }
    return text;
}

JsonTree statsJson(const State& state, Name only) {
    JsonTree json = JsonTree::object();
    for (const CacheStats& stats : measureCaches(state, only)) {
        JsonTree indexes = JsonTree::object();
        for (const IndexStats& index : stats.indexes) {
            indexes[index.name.str()] = {{"buckets", index.buckets},
                                         {"largest", weightsJson(index.largest, "value", "keys")}};
        }
        json[stats.informer->name.str()] = {{"kind", stats.informer->spec->filter.kind.str()},
                                            {"objects", stats.objects},
                                            {"bytes", stats.bytes},
                                            {"indexes", indexes},
                                            {"sampled", stats.sampled},
                                            {"heaviestFields", weightsJson(stats.fields, "path", "bytes")}};
    }
    return json;
}

}  // namespace informer_sim
