#include "core/history/state.hpp"
#include "core/object/dom.hpp"

namespace informer_sim {

Transform InformerSpec::transform(std::span<const JsonPath> paths) const {
    if (drop.empty()) return {};
    return [fields = drop, indexes = std::vector(paths.begin(), paths.end())](const Object& object) {
        return JsonPath::drop(object, fields, indexes);
    };
}

Change InformerSpec::asChange() const {
    std::string json = R"({"namespace":)";
    appendQuoted(json, filter.space.str());
    appendQuoted(json += R"(,"selector":)", filter.labels.text().str());
    appendQuoted(json += R"(,"fieldSelector":)", filter.fields.text().str());
    json += R"(,"drop":[)";
    std::string_view comma;
    for (const JsonPath& path : drop) appendQuoted(json += std::exchange(comma, ","), path.text().str());
    return {.kind = Kind::Informer,
            .name = filter.kind,
            .value = json + "]}",
            .number = static_cast<std::uint64_t>(resync.count())};
}

InformerSpec InformerSpec::from(const Change& change) {
    const Element root = parseDom(change.value.str());
    InformerSpec spec{.filter = {change.name, stringAt(root, "namespace"), Selector::labels(stringAt(root, "selector")),
                                 Selector::fields(stringAt(root, "fieldSelector"))},
                      .drop = {},
                      .resync = Duration(change.number)};
    simdjson::dom::array paths;
    if (root["drop"].get(paths) != simdjson::SUCCESS) return spec;
    for (const Element path : paths) spec.drop.emplace_back(scalarText(path));
    return spec;
}

}  // namespace informer_sim
