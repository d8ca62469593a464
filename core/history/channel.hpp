#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>

namespace informer_sim {

// Hands work from one thread to another. It is bounded, so a fast producer cannot fill the memory.
// Either side may close it, with or without an error for the other.
template <typename Item>
class Channel {
public:
    explicit Channel(std::size_t capacity) : capacity_(capacity) {}

    // Waits for room. False if the channel is closed; throws if that was with an error.
    bool send(Item item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || items_.size() < capacity_; });
        if (error_) std::rethrow_exception(error_);
        if (closed_) return false;
        items_.push_back(std::move(item));
        changed_.notify_all();
        return true;
    }

    // Waits for an item. Once the channel is closed and empty, gives nothing or throws its error.
    std::optional<Item> receive() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !items_.empty(); });
        if (items_.empty() && error_) std::rethrow_exception(error_);
        if (items_.empty()) return std::nullopt;
        std::optional<Item> item = std::move(items_.front());
        items_.pop_front();
        changed_.notify_all();
        return item;
    }

    void close(const std::exception_ptr& error = nullptr) {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        if (error) error_ = error;
        changed_.notify_all();
    }

private:
    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    bool closed_ = false;
    std::exception_ptr error_;
};

}  // namespace informer_sim
