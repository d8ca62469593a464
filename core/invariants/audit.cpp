#include "core/invariants/audit.hpp"

namespace informer_sim {

Seq Audit::record(Change& change) {
    change.seq = state_.seq + 1;
    change.transaction = state_.transaction + (open_ ? 0 : 1);
    change.step = step_;
    fold(change);
    return change.seq;
}

void Audit::beginStep() {
    commit();
    ++step_;
}

void Audit::replay(const Change& change) {
    if (change.transaction != state_.transaction) commit();
    fold(change);
}

void Audit::replayAll(const History& history) {
    history.readAll([&](const Change& change) { replay(change); });
    finish();
}

void Audit::fold(const Change& change) {
    // A store write is over when its index changes are.
    const bool sameWrite = change.kind == Kind::Index || change.kind == Kind::BucketFreed;
    for (std::size_t each = 0; each < checks_.size() && !sameWrite; ++each) checks_[each].indexes.settle(context(each));

    findings_.moveTo(change.seq, change.step);
    for (std::size_t each = 0; each < checks_.size(); ++each) {
        if (change.kind != Kind::Write && change.informer != state_.informers[each].name) continue;
        const CheckContext about = context(each);
        checkQueue(change, about);
        checks_[each].indexes.before(change, about);
        checks_[each].store.before(change, about);
        checks_[each].server.before(change, about);
        checks_[each].handlers.before(change, about);
    }
    state_.apply(change);
    if (change.kind == Kind::Informer) checks_.emplace_back();
    open_ = true;
    for (Observer* observer : observers_) observer->changed(change, state_);
}

void Audit::commit() {
    if (!std::exchange(open_, false)) return;
    for (std::size_t each = 0; each < checks_.size(); ++each) {
        const CheckContext about = context(each);
        checks_[each].indexes.settle(about);
        checks_[each].store.settle(about);
        checks_[each].server.settle(about);
        checks_[each].handlers.settle(about);
    }
    for (Observer* observer : observers_) observer->committed(state_);
}

void Audit::finish() {
    commit();
    for (std::size_t each = 0; each < checks_.size(); ++each) checks_[each].indexes.sweep(context(each));
}

}  // namespace informer_sim
