#include "core/cache/notation.hpp"
#include "core/invariants/checks.hpp"

namespace informer_sim {
namespace {

void checkCall(const Change& call, const std::optional<Version>& told, const CheckContext& context) {
    const Place place{.informer = context.informer.name, .key = call.key, .handler = call.name};
    bool inOrder = told.has_value() == (call.op() != Op::Add);
    if (call.op() == Op::Update) inOrder = told == call.old.version();
    if (!inOrder) {
        context.findings.report(
            Invariant::HandlerOrder, place,
            {told ? "an update from " + versionText(told) + ", or a delete" : "an add", notation(Call::from(call))});
    }
    if (call.op() == Op::Update && context.findings.checks(Invariant::UidStable) &&
        call.old.uid() != call.object.uid()) {
        context.findings.report(Invariant::UidStable, place,
                                {"an update that keeps uid " + call.old.uid(), "one to uid " + call.object.uid()});
    }
}

void touch(HandlerChecks::Memory& handler, Name key) {
    if (handler.touched.empty() || handler.touched.back() != key) handler.touched.push_back(key);
}

}  // namespace

void HandlerChecks::before(const Change& change, const CheckContext& context) {
    if (change.kind == Kind::Item) {
        for (Memory& handler : handlers) touch(handler, change.key);
    } else if (change.kind == Kind::Handler) {
        // New, or starting afresh after a restart: it knows nothing yet.
        Memory* handler = findNamed(handlers, change.name);
        if (handler == nullptr) handler = &handlers.emplace_back(Memory{change.name});
        for (const Name key : sortedKeys(handler->keys)) touch(*handler, key);
        for (const Name key : context.informer.store.listKeys()) touch(*handler, key);
        handler->keys.clear();
    } else if (change.kind == Kind::Called) {
        Memory* handler = findNamed(handlers, change.name);
        if (handler == nullptr) return;
        Knowledge& knowledge = handler->keys[change.key];
        checkCall(change, knowledge.told, context);
        knowledge.told = change.op() == Op::Delete ? std::nullopt : std::optional(change.object.version());
        if (!change.has(flag::Ignored)) knowledge.kept = knowledge.told;
        if (!knowledge.told && !knowledge.kept) handler->keys.erase(change.key);
        touch(*handler, change.key);
    }
}

void HandlerChecks::settle(const CheckContext& context) {
    const InformerState& informer = context.informer;
    if (!informer.queue.empty()) return;
    for (Memory& handler : handlers) {
        if (handler.touched.empty() || !findNamed(informer.handlers, handler.name)->buffer.empty()) continue;
        for (const Name key : handler.touched) {
            const Knowledge* knowledge = lookUp(handler.keys, key);
            const auto kept = knowledge == nullptr ? std::nullopt : knowledge->kept;
            const auto cached = versionOf(lookUp(informer.store.items, key));
            const Place place{.informer = informer.name, .key = key, .handler = handler.name};
            context.findings.require(Invariant::HandlerConverges, place, kept == cached, [&] {
                return Mismatch{versionText(cached) + ", as in the cache", "the calls add up to " + versionText(kept)};
            });
        }
        handler.touched.clear();
    }
}

}  // namespace informer_sim
