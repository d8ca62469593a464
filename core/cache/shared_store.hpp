#pragma once

#include <mutex>
#include <shared_mutex>

#include "core/cache/lister.hpp"

namespace informer_sim {

// A Store that any thread may read. Readers share a lock, and a write holds it across the item and
// its indexes, so nobody sees half a write. Results are copies, and stay valid after later writes.
class SharedStore {
public:
    virtual ~SharedStore() = default;

    // Several lookups with no write between them. The lock is held, so `look` must use only the
    // Store that it is given, and not this object.
    template <std::invocable<const Store&> Look>
    auto read(const Look& look) const {
        std::unique_lock turn(turnstile_);
        const std::shared_lock lock(mutex_);
        turn.unlock();
        return look(store());
    }

    // Each is one `read` of the Store's call of that name.
    Object getByKey(Name key) const;
    std::vector<Name> listKeys() const;
    std::vector<Object> list() const;
    std::vector<Name> indexKeys(Name index, Name value) const;
    std::vector<Object> byIndex(Name index, Name value) const;
    std::vector<Object> index(Name index, const Object& like) const;
    std::vector<Name> listIndexFuncValues(Name index) const;
    std::vector<Name> getIndexers() const;

    // The Lister's two calls.
    Object get(Name space, Name name) const;
    std::vector<Object> list(Name space, const Selector& labels = {}) const;

protected:
    std::unique_lock<std::shared_mutex> lockForWriting() {
        const std::scoped_lock turn(turnstile_);
        return std::unique_lock(mutex_);
    }

private:
    virtual const Store& store() const = 0;

    // A waiting writer holds the turnstile and so keeps new readers out, as Go's RWMutex does.
    // With a shared_mutex alone, readers that overlap could starve it for ever.
    mutable std::mutex turnstile_;
    mutable std::shared_mutex mutex_;
};

}  // namespace informer_sim
