#pragma once

#include "core/history/journal/checkpoint.hpp"
#include "core/history/journal/table_writer.hpp"

namespace informer_sim::journal {

// Turns Changes into batches of rows. Each text and each object gets an id, and is stored once.
class Encoder : private Ids {
public:
    Encoder();

    // The state already includes the change.
    void add(const Change& change, const State& state);

    // How much the next batch would weigh.
    std::size_t bodyBytes() const { return bodyBytes_; }
    std::size_t changeBytes() const { return changeBytes_; }
    Seq lastSeq() const { return lastSeq_; }

    // The texts and objects so far. This one may be taken in the middle of a transaction.
    Batch takeReferents();
    Batch takeAll();

private:
    struct KnownName {
        std::uint32_t id = 0;
        std::uint32_t keyOfBlock = 0;  // the last block that listed it among its keys
    };

    std::uint64_t idOf(Name name) override { return known(name).id; }
    BodyFacts factsOf(const Object& object) override;
    KnownName& known(Name name);
    Object::Stamp& known(const Object& object);
    std::uint64_t mentionKey(Name key);
    std::uint64_t mentionBody(const Object& object);
    void sealBlock();
    void considerCheckpoint(const State& state);

    std::vector<KnownName> names_;  // by Name::id
    std::uint32_t number_;          // in the stamps that it leaves
    std::uint32_t nameCount_ = 0;
    std::uint32_t bodyCount_ = 0;
    std::uint32_t blockNumber_ = 1;
    Block block_;
    Batch batch_;
    std::size_t bodyBytes_ = 0;
    std::size_t changeBytes_ = 0;
    Seq lastSeq_ = 0;
    Seq lastCheckpoint_ = 0;
    Seq nextLook_ = 0;
};

}  // namespace informer_sim::journal
