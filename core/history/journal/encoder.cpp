#include "core/history/journal/encoder.hpp"

#include <atomic>
#include <charconv>

namespace informer_sim::journal {
namespace {

// Appends the numbers, each followed by a comma.
void appendNumbers(std::string& text, std::span<const std::uint64_t> numbers) {
    constexpr std::size_t widest = 21;
    std::array<char, column::Count * widest> buffer;
    char* end = buffer.data();
    for (const std::uint64_t number : numbers) {
        if (number < 10) {
            *end++ = static_cast<char>('0' + number);
        } else {
            end = std::to_chars(end, end + widest, number).ptr;
        }
        *end++ = ',';
    }
    text.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
}

void closeArray(std::string& text) {
    if (text.back() == ',') text.pop_back();
    text += ']';
}

std::atomic<std::uint32_t> encodersMade;

}  // namespace

Encoder::Encoder() : number_(++encodersMade) {}

void Encoder::add(const Change& change, const State& state) {
    if (block_.changes.empty()) block_ = {{change.seq, 0, change.transaction, change.step}, "", "[", "["};
    lastSeq_ = block_.span.last = change.seq;
    const Row row{code(change.kind),
                  change.type,
                  change.flags,
                  change.transaction - block_.span.firstTransaction,
                  change.step - block_.span.firstStep,
                  change.cause == 0 ? 0 : change.seq - change.cause,
                  idOf(change.informer),
                  mentionKey(change.key),
                  idOf(change.name),
                  idOf(change.value),
                  change.number,
                  mentionBody(change.object),
                  change.object.instance(),
                  mentionBody(change.old),
                  change.old.instance()};
    std::size_t used = row.size();
    while (used > 1 && row[used - 1] == 0) --used;
    appendNumbers(block_.changes += '[', std::span(row).first(used));
    block_.changes.back() = ']';
    block_.changes += ',';

    if (change.kind == Kind::Step && !change.key.empty()) batch_.changes.labels.emplace_back(change.step, change.key);
    if (change.seq - block_.span.first + 1 == changesPerBlock) sealBlock();
    if (change.seq >= nextLook_) considerCheckpoint(state);
}

// The gaps grow with the state, so checkpoints cost a fixed share of the time and of the file.
void Encoder::considerCheckpoint(const State& state) {
    constexpr std::size_t shortestGap = 1U << 15U;
    const std::size_t gap = std::max(shortestGap, checkpointSize(state));
    if (state.seq - lastCheckpoint_ >= gap) {
        batch_.changes.checkpoints.emplace_back(state.seq, saveCheckpoint(state, *this));
        changeBytes_ += batch_.changes.checkpoints.back().second.size();
        lastCheckpoint_ = state.seq;
    }
    nextLook_ = state.seq + gap / 8;
}

void Encoder::sealBlock() {
    if (block_.changes.empty()) return;
    closeArray(block_.objects);
    closeArray(block_.changes);
    changeBytes_ += block_.changes.size();
    batch_.changes.blocks.push_back(std::exchange(block_, {}));
    ++blockNumber_;
}

Batch Encoder::takeReferents() {
    bodyBytes_ = 0;
    return {.names = std::exchange(batch_.names, {}), .bodies = std::exchange(batch_.bodies, {}), .changes = {}};
}

Batch Encoder::takeAll() {
    sealBlock();
    bodyBytes_ = changeBytes_ = 0;
    return std::exchange(batch_, {});
}

Encoder::KnownName& Encoder::known(Name name) {
    if (name.id() >= names_.size()) names_.resize(std::size_t{name.id()} * 2 + 1);
    KnownName& entry = names_[name.id()];
    if (entry.id == 0 && !name.empty()) {
        entry.id = ++nameCount_;
        batch_.names.push_back(name);
    }
    return entry;
}

Object::Stamp& Encoder::known(const Object& object) {
    Object::Stamp& entry = object.stamp();
    if (entry.journal != number_) {
        entry = {number_, ++bodyCount_};
        batch_.bodies.push_back(object);
        bodyBytes_ += object.bytes();
    }
    return entry;
}

BodyFacts Encoder::factsOf(const Object& object) {
    return {known(object).id, idOf(object.key()), object.version(), object.bytes()};
}

std::uint64_t Encoder::mentionKey(Name key) {
    KnownName& entry = known(key);
    if (std::exchange(entry.keyOfBlock, blockNumber_) != blockNumber_) block_.keys += keyMark(key);
    return entry.id;
}

std::uint64_t Encoder::mentionBody(const Object& object) {
    if (!object) return 0;
    Object::Stamp& entry = known(object);
    if (std::exchange(entry.block, blockNumber_) != blockNumber_) {
        appendNumbers(block_.objects,
                      std::array<std::uint64_t, 4>{entry.id, idOf(object.key()), object.version(), object.bytes()});
    }
    return entry.id;
}

}  // namespace informer_sim::journal
