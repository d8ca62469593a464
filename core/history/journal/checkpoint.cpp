#include "core/history/journal/checkpoint.hpp"

#include <type_traits>

#include "core/object/errors.hpp"

namespace informer_sim::journal {
namespace {

// Numbers are written seven bits to a byte; the top bit says that more follow.
constexpr unsigned moreFollows = 0x80;

// A Saver and a Loader answer the same calls, so `transfer` describes the layout once for both.
class Saver {
public:
    static constexpr bool loads = false;
    template <typename Part>
    using Ref = const Part&;

    explicit Saver(Ids& ids) : ids_(ids) {}

    template <typename... Fields>
    void operator()(const Fields&... fields) {
        (put(fields), ...);
    }
    template <typename Range, typename Each>
    void sequence(const Range& range, const Each& each) {
        put(range.size());
        for (const auto& element : range) each(element);
    }
    template <typename Map, typename Each>
    void map(const Map& entries, const Each& each) {
        // In order of id, so that the reader goes through the names once and does not jump about.
        std::vector<std::pair<std::uint64_t, const typename Map::mapped_type*>> ordered;
        ordered.reserve(entries.size());
        for (const auto& [name, value] : entries) ordered.emplace_back(ids_.idOf(name), &value);
        std::sort(ordered.begin(), ordered.end());
        sequence(ordered, [&](const auto& entry) {
            put(entry.first);
            each(*entry.second);
        });
    }

    std::string bytes;

private:
    void put(Name name) { put(ids_.idOf(name)); }
    void put(Duration duration) { put(duration.count()); }
    void put(const Object& object) {
        const BodyFacts facts = object ? ids_.factsOf(object) : BodyFacts();
        (*this)(facts.id, facts.key, facts.version, facts.bytes, object.instance());
    }
    template <typename Scalar>
    void put(Scalar scalar) {
        auto number = static_cast<std::uint64_t>(scalar);
        for (; number >= moreFollows; number >>= 7U) bytes += static_cast<char>(number | moreFollows);
        bytes += static_cast<char>(number);
    }

    Ids& ids_;
};

class Loader {
public:
    static constexpr bool loads = true;
    template <typename Part>
    using Ref = Part&;

    Loader(std::string_view bytes, Referents& referents) : bytes_(bytes), referents_(referents) {}

    template <typename... Fields>
    void operator()(Fields&... fields) {
        (get(fields), ...);
    }
    template <typename Range, typename Each>
    void sequence(Range& range, const Each& each) {
        for (std::uint64_t left = reserve(range); left > 0; --left) {
            std::remove_cvref_t<decltype(*range.begin())> element{};
            each(element);
            if constexpr (requires { range.push(element); }) {
                range.push(std::move(element));
            } else {
                range.insert(range.end(), std::move(element));
            }
        }
    }
    template <typename Map, typename Each>
    void map(Map& entries, const Each& each) {
        for (std::uint64_t left = reserve(entries); left > 0; --left) each(entries[referents_.name(number())]);
    }

private:
    template <typename Container>
    std::uint64_t reserve(Container& container) {
        const std::uint64_t count = number();
        if (count > bytes_.size()) throw InputError("a checkpoint is cut short");
        if constexpr (requires { container.reserve(count); }) container.reserve(count);
        return count;
    }
    std::uint64_t number() {
        std::uint64_t result = 0;
        for (unsigned shift = 0; shift < 64 && !bytes_.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_.front());
            bytes_.remove_prefix(1);
            result |= std::uint64_t{byte & ~moreFollows} << shift;
            if (byte < moreFollows) return result;
        }
        throw InputError("a checkpoint is cut short");
    }
    void get(Name& name) { name = referents_.name(number()); }
    void get(Object& object) {
        const BodyFacts facts{number(), number(), number(), number()};
        const auto instance = static_cast<std::uint32_t>(number());
        object = facts.id == 0 ? Object() : referents_.object(facts).asInstance(instance);
    }
    template <typename Scalar>
    void get(Scalar& scalar) {
        scalar = static_cast<Scalar>(number());
    }

    std::string_view bytes_;
    Referents& referents_;
};

// What is loaded must be as well formed as what a fold would have built.
void insist(bool holds) {
    if (!holds) throw InputError("a checkpoint holds a state that cannot be");
}

template <typename Archive>
void transferStore(Archive& io, typename Archive::template Ref<Store> store, const Profile& profile) {
    io.map(store.items, [&](auto& object) {
        io(object);
        insist(bool(object));
    });
    std::map<Name, Name> paths;
    for (const auto& [name, function] : store.indexers) paths[name] = function.text();
    io.map(paths, [&](auto& path) { io(path); });
    io.map(store.indices, [&](auto& index) {
        io.map(index, [&](auto& bucket) { io.sequence(bucket, [&](auto& key) { io(key); }); });
    });
    if constexpr (Archive::loads) {
        for (const auto& [name, path] : paths) {
            store.indexers.emplace(name, indexFunction(path, name == Name(namespaceIndex), profile));
            insist(store.indices.contains(name) && store.indices.size() == paths.size());
        }
    }
}

template <typename Archive>
void transferPipeline(Archive& io, typename Archive::template Ref<InformerState> informer) {
    io.sequence(informer.watch, [&](auto& event) {
        io(event.type, event.object, event.version, event.cause);
        insist(wellFormed(event.asChange(Kind::Sent)));
    });
    io.sequence(informer.queue, [&](auto& entry) {
        io.sequence(entry, [&](auto& delta) {
            io(delta.type, delta.key, delta.object, delta.tombstone, delta.version, delta.cause);
            insist(wellFormed(delta.asChange()));
        });
        insist(!entry.empty());
    });
    io(informer.entriesPopped);
    if constexpr (Archive::loads) {
        std::uint64_t number = informer.entriesPopped;
        for (const std::vector<Delta>& entry : informer.queue) informer.lastEntryOf[entry.front().key] = number++;
    }
    io.sequence(informer.handlers, [&](auto& handler) {
        io(handler.name, handler.period, handler.ignores, handler.marked, handler.callsMade);
        io.sequence(handler.buffer, [&](auto& call) {
            io(call.op, call.key, call.object, call.old, call.initial, call.tombstone, call.cause);
            insist(wellFormed(call.asChange(Kind::Buffered, handler.name)));
        });
    });
}

template <typename Archive>
void transfer(Archive& io, typename Archive::template Ref<State> state) {
    io(state.seq, state.transaction, state.step, state.clock, state.serverVersion, state.compacted);
    io.map(state.server, [&](auto& objects) {
        io.map(objects, [&](auto& object) {
            io(object);
            insist(bool(object));
        });
    });
    io.sequence(state.informers, [&](auto& informer) {
        Change spec = Archive::loads ? Change() : informer.spec->asChange();
        io(informer.name, spec.name, spec.value, spec.number);
        if constexpr (Archive::loads) informer.spec = std::make_shared<InformerSpec>(InformerSpec::from(spec));
        io(informer.pauses.watch, informer.pauses.queue, informer.pauses.handlers);
        io.sequence(informer.pauses.exceptions, [&](auto& handler) { io(handler); });
        io(informer.started, informer.synced, informer.outage, informer.watching, informer.lastVersion, informer.lists,
           informer.watches);
        transferPipeline(io, informer);
        transferStore(io, informer.store, state.profile);
    });
}

}  // namespace

std::size_t checkpointSize(const State& state) {
    std::size_t size = 0;
    for (const auto& [kind, objects] : state.server) size += objects.size();
    for (const InformerState& informer : state.informers) {
        size += informer.store.items.size() + informer.watch.size();
        for (const std::vector<Delta>& entry : informer.queue) size += entry.size();
        for (const HandlerState& handler : informer.handlers) size += 2 * handler.buffer.size();
    }
    return size;
}

std::string saveCheckpoint(const State& state, Ids& ids) {
    Saver saver(ids);
    transfer(saver, state);
    return std::move(saver.bytes);
}

State loadCheckpoint(std::string_view bytes, const Profile& profile, Referents& referents) {
    State state(profile);
    Loader loader(bytes, referents);
    transfer(loader, state);
    return state;
}

}  // namespace informer_sim::journal
