#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/object/name.hpp"

namespace informer_sim {

class JsonPath;

// A resourceVersion. 0 stands for none.
using Version = std::uint64_t;
// What an index function gives for one object.
using Values = std::vector<Name>;

constexpr std::size_t maxObjectBytes = 16U << 20U;
constexpr std::size_t maxNesting = 200;

// `namespace/name`, or `name` when there is no namespace. A key has no kind.
Name makeKey(std::string_view space, std::string_view name);

// An immutable Kubernetes object, kept as JSON text. Copies share the text. A default Object is
// null, like the nil that the real clients return.
class Object {
public:
    // What is read from the text once, so that the hot path never parses.
    struct Content {
        std::string json;
        Name kind;
        Name space;
        std::string uid;
        std::int64_t generation = 0;
        // Results of some paths, as (path, value); (path, "") when there is none. They depend only on
        // the text, so an edited object, which has a new text, has new results.
        std::vector<std::pair<Name, Name>> matches;
    };

    Object() = default;

    // Throws InputError unless the text is valid JSON with a metadata.name. Evaluating `paths` now
    // saves parsing again when they are used as index functions.
    static Object parse(std::string json, std::span<const JsonPath> paths = {});

    // An object whose text is fetched on first use. Only one thread may read it until then.
    static Object lazy(Name key, Version version, std::size_t bytes, std::function<std::string()> fetch);

    explicit operator bool() const { return body_ != nullptr; }
    Name key() const { return body_->key; }
    Version version() const { return body_->version; }
    std::size_t bytes() const { return body_->bytes; }
    const std::string& json() const { return content().json; }
    Name kind() const { return content().kind; }  // empty in the items of a raw list
    Name space() const { return content().space; }
    const std::string& uid() const { return content().uid; }
    std::int64_t generation() const { return content().generation; }
    const Content& content() const;

    // A real client decodes each object that it is sent into memory of its own. The instance number
    // stands for that address: an in-place edit reaches exactly the holders of the same instance.
    std::uint32_t instance() const { return instance_; }
    Object asInstance(std::uint32_t instance) const { return {body_, instance}; }

    // Equal for copies that share one text.
    const void* body() const { return body_.get(); }
    // A copy that does not keep the text alive, and so costs threads no shared counter.
    Object borrowed() const { return {{std::shared_ptr<void>(), body_.get()}, instance_}; }

    // Where a journal that is being written notes that it has this text. It is no part of the value.
    struct Stamp {
        std::uint32_t journal = 0;
        std::uint32_t id = 0;
        std::uint32_t block = 0;
    };
    Stamp& stamp() const { return body_->stamp; }

    // Finds an object again for as long as someone else holds it.
    class Weak {
    public:
        Weak() = default;
        explicit Weak(const Object& object) : body_(object.body_) {}
        Object lock() const { return {std::static_pointer_cast<const Body>(body_.lock()), 0}; }
        bool expired() const { return body_.expired(); }

    private:
        std::weak_ptr<const void> body_;
    };

private:
    struct Body {
        Name key;
        Version version = 0;
        std::size_t bytes = 0;
        mutable Stamp stamp;
        mutable Content content;
        mutable std::function<std::string()> fetch;
    };

    Object(std::shared_ptr<const Body> body, std::uint32_t instance) : body_(std::move(body)), instance_(instance) {}

    std::shared_ptr<const Body> body_;
    std::uint32_t instance_ = 0;
};

}  // namespace informer_sim
