#include "core/cache/query.hpp"

#include <fmt/format.h>

#include <array>

#include "core/cache/lister.hpp"
#include "core/cache/notation.hpp"
#include "core/object/errors.hpp"

namespace informer_sim {
namespace {

using Holds = Answer::Holds;

void setNames(Answer& answer, Holds holds, std::vector<Name> names) {
    answer.holds = holds;
    answer.names = std::move(names);
}

void setIfFound(Answer& answer, const Object& object) {
    if (object) answer.objects = {object};
}

void askIndex(const Store& store, const Profile& /*profile*/, const Query& query, Answer& answer) {
    const Object like = store.getByKey(query.args[1]);
    if (!like) throw Refusal(fmt::format("index needs a cached object, and {} is not cached", query.args[1]));
    answer.objects = store.index(query.args[0], like, &answer.path);
}

void askValues(const Store& store, const Profile& profile, const Query& query, Answer& answer) {
    if (!profile.listsIndexValues) throw Refusal("this client has no listIndexFuncValues");
    setNames(answer, Holds::Values, store.listIndexFuncValues(query.args[0], &answer.path));
}

void askLister(const Store& store, const Profile& profile, const Query& query, Answer& answer) {
    const Selector labels = Selector::labels(query.args.size() > 1 ? query.args[1] : "");
    if (!labels.empty() && !(profile.listerTakesSelector && query.via.empty())) {
        throw Refusal("this Lister takes no label selector");
    }
    const Lister lister(store, query.via.empty() ? namespaceIndex : query.via);
    answer.objects = lister.list(query.args.empty() ? "" : query.args[0], labels, &answer.path);
}

void scan(const Store& store, const Profile& /*profile*/, const Query& query, Answer& answer) {
    const JsonPath path(query.args[0]);
    const Name value = query.args[1];
    answer.objects = store.list(&answer.path);
    std::erase_if(answer.objects, [&](const Object& object) { return !contains(path.values(object), value); });
}

constexpr std::array callTable{
    QueryCall{"getByKey", "KEY", 1, 1,
              [](auto& store, auto&, auto& query, auto& answer) {
                  setIfFound(answer, store.getByKey(query.args[0], &answer.path));
              }},
    QueryCall{"list", "", 0, 0,
              [](auto& store, auto&, auto&, auto& answer) { answer.objects = store.list(&answer.path); }},
    QueryCall{
        "listKeys", "", 0, 0,
        [](auto& store, auto&, auto&, auto& answer) { setNames(answer, Holds::Keys, store.listKeys(&answer.path)); }},
    QueryCall{"byIndex", "INDEX VALUE", 2, 2,
              [](auto& store, auto&, auto& query, auto& answer) {
                  answer.objects = store.byIndex(query.args[0], query.args[1], &answer.path);
              }},
    QueryCall{"indexKeys", "INDEX VALUE", 2, 2,
              [](auto& store, auto&, auto& query, auto& answer) {
                  setNames(answer, Holds::Keys, store.indexKeys(query.args[0], query.args[1], &answer.path));
              }},
    QueryCall{"index", "INDEX KEY", 2, 2, askIndex},
    QueryCall{"listIndexFuncValues", "INDEX", 1, 1, askValues},
    QueryCall{"getIndexers", "", 0, 0,
              [](auto& store, auto&, auto&, auto& answer) {
                  setNames(answer, Holds::IndexNames, store.getIndexers(&answer.path));
              }},
    QueryCall{"lister.get", "NAMESPACE NAME", 2, 2,
              [](auto& store, auto&, auto& query, auto& answer) {
                  setIfFound(answer, Lister(store).get(query.args[0], query.args[1], &answer.path));
              }},
    QueryCall{"lister.list", "[NAMESPACE [SELECTOR]]", 0, 2, askLister},
    QueryCall{"scan", "PATH VALUE", 2, 2, scan},
};

}  // namespace

std::vector<std::string> Answer::lines() const {
    std::vector<std::string> lines;
    lines.reserve(objects.size() + names.size());
    for (const Object& object : objects) lines.push_back(notation(object));
    for (const Name name : names) lines.push_back(name.str());
    return lines;
}

std::span<const QueryCall> queryCalls() { return callTable; }

const QueryCall& validate(const Query& query) {
    const QueryCall& call = rowNamed(callTable, "call", query.call);
    if (query.args.size() < call.fewest || query.args.size() > call.most) {
        throw InputError(fmt::format("{} takes {}, but was given {}", call.name,
                                     call.most == 0 ? "no arguments" : call.arguments, query.args.size()));
    }
    if (!query.via.empty() && !call.name.starts_with("lister.")) {
        throw InputError("via goes with lister.get and lister.list only");
    }
    if (call.name == "scan") static_cast<void>(JsonPath(query.args[0]));
    if (call.name == "lister.list" && query.args.size() > 1) Selector::labels(query.args[1]);
    return call;
}

Answer ask(const Store& store, const Profile& profile, const Query& query) {
    Answer answer;
    validate(query).run(store, profile, query, answer);
    return answer;
}

}  // namespace informer_sim
