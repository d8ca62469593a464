#include "core/history/journal/decoder.hpp"

#include <fmt/format.h>

namespace informer_sim::journal {

Change Decoder::change(const BlockSpan& span, const BlockContents& block, Seq seq) {
    const Row& row = block.rows.at(seq - span.first);
    Change change{.kind = static_cast<Kind>(row[column::Kind]),
                  .type = static_cast<std::uint8_t>(row[column::Type]),
                  .flags = static_cast<std::uint16_t>(row[column::Flags]),
                  .name = name(row[column::Name]),
                  .value = name(row[column::Value]),
                  .key = name(row[column::Key]),
                  .object = objectIn(block, row[column::Body], row[column::Instance]),
                  .old = objectIn(block, row[column::OldBody], row[column::OldInstance]),
                  .number = row[column::Number],
                  .cause = row[column::Cause] == 0 ? 0 : seq - row[column::Cause],
                  .informer = name(row[column::Informer]),
                  .seq = seq,
                  .transaction = span.firstTransaction + row[column::Transaction],
                  .step = span.firstStep + row[column::Step]};
    if (!wellFormed(change) || row[column::Cause] >= seq || change.step > seq) {
        tables_->damaged(fmt::format("change {} makes no sense", seq));
    }
    return change;
}

Name Decoder::name(std::uint64_t id) {
    if (id == 0) return {};
    std::unique_ptr<NamePage>& page = pages_[id / pageSize];
    if (!page) {
        page = std::make_unique<NamePage>();
        const std::uint64_t first = id - id % pageSize;
        tables_->names(first, first + pageSize - 1, [&](std::uint64_t each, std::string_view text) {
            page->extents.at(each - first) = {page->text.size(), text.size()};
            page->text += text;
        });
    }
    Name& name = page->names[id % pageSize];
    if (name.empty()) {
        const auto [start, size] = page->extents[id % pageSize];
        if (size == 0) tables_->damaged(fmt::format("name {} is missing", id));
        name = std::string_view(page->text).substr(start, size);
    }
    return name;
}

Object Decoder::object(const BodyFacts& facts) {
    if (objects_.size() >= sweepAt_) sweep();
    Object::Weak& held = objects_[facts.id];
    Object object = readAhead ? readAhead(facts.id) : Object();
    if (!object) {
        if (Object same = held.lock()) return same;
        object = Object::lazy(name(facts.key), facts.version, facts.bytes, [tables = tables_, id = facts.id] {
            std::string json;
            tables->bodies(id, id, [&](std::uint64_t, std::string_view text) { json = text; });
            if (json.empty()) tables->damaged(fmt::format("object {} is missing", id));
            return json;
        });
    }
    held = Object::Weak(object);
    return object;
}

// Forgets the objects that nobody holds, so the map stays about as large as the cache however long the run is.
void Decoder::sweep() {
    for (auto each = objects_.begin(); each != objects_.end();) {
        each = each->second.expired() ? objects_.erase(each) : std::next(each);
    }
    sweepAt_ = std::max(sweepAt_, objects_.size() * 2);
}

Object Decoder::objectIn(const BlockContents& block, std::uint64_t id, std::uint64_t instance) {
    if (id == 0) return {};
    const auto facts = block.objects.find(id);
    if (facts == block.objects.end()) tables_->damaged(fmt::format("object {} is not described", id));
    return object(facts->second).asInstance(static_cast<std::uint32_t>(instance));
}

}  // namespace informer_sim::journal
