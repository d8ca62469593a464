#pragma once

#include "core/cache/shared_informer.hpp"

namespace informer_sim {

// Gives everyone who asks for a kind the same informer, so that they share one watch and one cache.
// One thread drives it with `poll`; any thread may call the rest.
class InformerFactory {
public:
    using Connect = std::function<std::unique_ptr<ListWatch>(Name kind)>;

    explicit InformerFactory(Connect connect, InformerOptions options = {})
        : connect_(std::move(connect)), options_(std::move(options)) {}

    // Made on first use, and started by the next poll. It lives as long as the factory.
    SharedInformer& informerFor(Name kind);

    // Polls each informer once. True if any watch had something.
    bool poll(Duration now = {});
    // Whether every informer that has been asked for has synced.
    bool hasSynced() const;

private:
    std::vector<SharedInformer*> informers() const;

    Connect connect_;
    InformerOptions options_;
    mutable std::mutex mutex_;
    std::map<Name, std::unique_ptr<SharedInformer>> byKind_;
};

}  // namespace informer_sim
