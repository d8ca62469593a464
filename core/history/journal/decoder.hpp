#pragma once

#include "core/history/journal/checkpoint.hpp"
#include "core/history/journal/table_reader.hpp"

namespace informer_sim::journal {

// Turns rows back into Changes. It fetches a text only when a change needs it, and an object's JSON
// only when someone reads it.
class Decoder : public Referents {
public:
    explicit Decoder(std::shared_ptr<TableReader> tables) : tables_(std::move(tables)) {}

    Change change(const BlockSpan& span, const BlockContents& block, Seq seq);
    Name name(std::uint64_t id) override;
    // While anyone holds an object, its id gives that same one. The read-only invariant relies on this.
    Object object(const BodyFacts& facts) override;

    // Makes room for about this many objects.
    void expect(std::size_t objects) { objects_.reserve(objects); }

    // If set, it is asked first for each object, and may answer null.
    std::function<Object(std::uint64_t id)> readAhead;

private:
    static constexpr std::size_t pageSize = 64;
    struct NamePage {
        std::array<Name, pageSize> names;
        std::array<std::pair<std::size_t, std::size_t>, pageSize> extents{};  // in `text`
        std::string text;
    };

    // Live ids come in long runs, which would pile up in a table that took them as they are.
    struct Scatter {
        std::size_t operator()(std::uint64_t id) const { return (id * 0x9e3779b97f4a7c15ULL) >> 32U; }
    };

    void sweep();
    Object objectIn(const BlockContents& block, std::uint64_t id, std::uint64_t instance);

    std::shared_ptr<TableReader> tables_;
    tsl::robin_map<std::uint64_t, std::unique_ptr<NamePage>> pages_;
    tsl::robin_map<std::uint64_t, Object::Weak, Scatter> objects_;
    std::size_t sweepAt_ = 1U << 16U;
};

}  // namespace informer_sim::journal
