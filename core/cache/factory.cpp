#include "core/cache/factory.hpp"

namespace informer_sim {

SharedInformer& InformerFactory::informerFor(Name kind) {
    const std::scoped_lock lock(mutex_);
    if (!byKind_.contains(kind)) byKind_.emplace(kind, std::make_unique<SharedInformer>(connect_(kind), options_));
    return *byKind_.at(kind);
}

// A copy, so that a handler can ask for another kind in the middle of a poll.
std::vector<SharedInformer*> InformerFactory::informers() const {
    const std::scoped_lock lock(mutex_);
    std::vector<SharedInformer*> all;
    all.reserve(byKind_.size());
    for (const auto& [kind, informer] : byKind_) all.push_back(informer.get());
    return all;
}

bool InformerFactory::poll(Duration now) {
    bool took = false;
    for (SharedInformer* informer : informers()) took = informer->poll(now) || took;
    return took;
}

bool InformerFactory::hasSynced() const {
    const std::vector<SharedInformer*> all = informers();
    return std::all_of(all.begin(), all.end(), [](const SharedInformer* informer) { return informer->hasSynced(); });
}

}  // namespace informer_sim
