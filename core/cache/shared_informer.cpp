#include "core/cache/shared_informer.hpp"

namespace informer_sim {

void SharedInformer::addIndex(Name name, IndexFunc function) {
    const std::scoped_lock moving(moving_);
    const auto writing = lockForWriting();
    informer_.addIndex(name, std::move(function));
}

void SharedInformer::addHandler(Handler handler, std::optional<Duration> resync) {
    const std::scoped_lock moving(moving_);
    informer_.addHandler({.name = std::to_string(handlers_.size()), .resync = resync}, age_);
    handlers_.push_back(std::move(handler));
}

bool SharedInformer::poll(Duration now) {
    const auto runDry = [&] {
        while (callHandler() || pop()) {
        }
    };
    connectAndTick(now);
    // A list must not wait in the queue while the source waits for an event.
    runDry();
    const bool took = takeEvent();
    runDry();
    return took;
}

void SharedInformer::connectAndTick(Duration now) {
    const std::scoped_lock moving(moving_);
    if (!informer_.started()) {
        startedAt_ = now;
        informer_.start({});
    }
    age_ = now - startedAt_;
    informer_.connect(*source_, age_);
    if (const std::optional<Duration> due = informer_.nextTick(); due && *due <= age_) informer_.tick(age_);
    synced_ = informer_.hasSynced();
}

bool SharedInformer::takeEvent() {
    // Only the polling thread changes the reflector, so this read needs no lock.
    if (!informer_.reflector().watching()) return false;
    const ListWatch::Next next = source_->next();
    const std::scoped_lock moving(moving_);
    if (const auto* event = std::get_if<WatchEvent>(&next)) {
        informer_.receive({event->type, event->object, event->object ? event->object.version() : event->version});
    } else if (const auto* end = std::get_if<WatchEnd>(&next)) {
        informer_.watchEnded(*end);
    }
    return !std::holds_alternative<ListWatch::Quiet>(next);
}

bool SharedInformer::pop() {
    const std::scoped_lock moving(moving_);
    if (!informer_.canPop()) return false;
    const auto writing = lockForWriting();
    informer_.pop();
    synced_ = informer_.hasSynced();
    return true;
}

bool SharedInformer::callHandler() {
    std::unique_lock moving(moving_);
    for (std::size_t each = 0; each < handlers_.size(); ++each) {
        if (informer_.listeners()[each].buffer.empty()) continue;
        const Call call = informer_.deliver(each);
        const Handler& handler = handlers_[each];
        moving.unlock();
        handler(call);
        return true;
    }
    return false;
}

}  // namespace informer_sim
