#include "sim/capture/assembler.hpp"

#include <fmt/format.h>

namespace informer_sim {
namespace {

constexpr const char* untypedWatchRefusal =
    "this is a watch without event types, in which deletions look like updates. Capture again with "
    "`kubectl get ... -w --output-watch-events -o json`";

std::uint64_t itemCount(const Record::List& page) {
    std::uint64_t count = 0;
    for (const KindList& list : page.kinds) count += list.items.size();
    return count;
}

// `kubectl get all,pods` lists the pods twice.
void keepNewestOfEachKey(std::vector<Object>& items) {
    NameMap<std::size_t> places;
    places.reserve(items.size());
    for (Object& item : items) {
        const auto [place, isNew] = places.emplace(item.key(), places.size());
        Object& kept = items[place->second];
        if (&kept != &item && (isNew || item.version() >= kept.version())) kept = std::move(item);
    }
    items.resize(places.size());
}

}  // namespace

void Assembler::beginCapture(Name file) {
    releaseHeld();
    origin_ = {file, 1};
    opening_ = true;
    bareUpdates_ = 0;
    if (bare_.empty()) bareSeen_.clear();
}

void Assembler::take(Record record) {
    origin_.line = record.line;
    if (!std::holds_alternative<Record::List>(record.content)) {
        // A `continue` token that has expired: the client starts its list again.
        const auto* error = std::get_if<Record::Error>(&record.content);
        if (error != nullptr && error->gone) pages_.reset();
        requireNoOpenPages();
    }
    if (!std::holds_alternative<Record::Event>(record.content)) releaseHeld();
    if (!std::holds_alternative<Record::Bare>(record.content)) releaseBare();
    std::visit([&](auto& content) { add(std::move(content)); }, record.content);
}

void Assembler::requireNoOpenPages() const {
    if (!pages_) return;
    lastPage_.refuse(
        "this list has a `continue` token, and its next page does not follow. Give all its pages in order, or capture "
        "again with `kubectl get ... -o json`, which fetches them all");
}

void Assembler::add(Record::List page) {
    if (pages_) {
        // All pages carry the first one's version.
        const bool countsAgree = !pages_->remaining || (page.continues && !page.remaining) ||
                                 *pages_->remaining == itemCount(page) + page.remaining.value_or(0);
        if (page.version != pages_->version || !countsAgree) requireNoOpenPages();
        for (KindList& list : page.kinds) {
            std::vector<Object>& items = itemsOfKind(pages_->kinds, list.kind);
            std::move(list.items.begin(), list.items.end(), std::back_inserter(items));
        }
        page.kinds = std::move(pages_->kinds);
        pages_.reset();
    } else {
        firstPage_ = origin_;
    }
    lastPage_ = origin_;
    if (page.continues) {
        pages_ = std::move(page);
        return;
    }

    // kubectl does not say what an empty list is a list of.
    const std::vector<Name> kinds = page.kinds.empty() ? feed_.kinds() : std::vector<Name>();
    for (const Name kind : kinds) {
        if (kinds.size() == 1 || feed_.awaitsList(kind)) page.kinds.push_back({kind});
        if (kinds.size() == 1 && !feed_.awaitsList(kind)) {
            feed_.warn(origin_, "this empty list does not name its kind, and is taken to say that no " + kind.str() +
                                    " is left");
        }
    }
    if (!page.kinds.empty()) return feedList(std::move(page.kinds), page.version, firstPage_);
    if (!kinds.empty()) feed_.warn(origin_, "this empty list does not name its kind, and is left out");
    emptyList_ = origin_;
}

void Assembler::feedList(std::vector<KindList> lists, Version version, const Origin& origin) {
    for (KindList& list : lists) keepNewestOfEachKey(list.items);
    feed_.list(std::move(lists), version, origin);
}

void Assembler::add(Record::Event event) {
    if (opening_ && event.event.type == EventType::Added) return held_.push_back({std::move(event), origin_});
    if (opening_ && event.endsList) return listHeld(event.kind, event.event.version);
    releaseHeld();
    opening_ = false;
    feed_.event(event.kind, event.event, origin_);
}

void Assembler::listHeld(Name kind, Version version) {
    std::vector<KindList> lists{{kind}};
    Origin origin = origin_;
    for (const HeldEvent& held : held_) {
        if (held.event.kind != kind) continue;
        if (lists.front().items.empty()) origin = held.origin;
        lists.front().items.push_back(held.event.event.object);
    }
    std::erase_if(held_, [&](const HeldEvent& held) { return held.event.kind == kind; });
    feedList(std::move(lists), version, origin);
}

// kubectl gives its list as ADDED events with no end mark. New objects come in order of version, and are not cached.
bool Assembler::heldIsRelist(Name kind) const {
    if (!feed_.awaitsList(kind)) return false;
    Version latest = 0;
    for (const HeldEvent& held : held_) {
        if (held.event.kind != kind) continue;
        const Object& object = held.event.event.object;
        if (feed_.cached(kind, object.key()) || object.version() < std::exchange(latest, object.version())) return true;
    }
    return false;
}

void Assembler::releaseHeld() {
    if (held_.empty()) return;
    for (const Name kind : feed_.kinds()) {
        if (heldIsRelist(kind)) listHeld(kind, 0);
    }
    for (const HeldEvent& held : std::exchange(held_, {})) feed_.event(held.event.kind, held.event.event, held.origin);
}

void Assembler::add(Record::Bare bare) {
    const Name key = bare.object.key();
    const bool fromServer = bare.object.version() != 0;
    if (const Origin* before = lookUp(bareSeen_[bare.kind], key)) {
        const std::string twice = fmt::format("{} was already on line {}", key.str(), before->line);
        if (before->file == origin_.file) origin_.refuse(fromServer ? twice + ": " + untypedWatchRefusal : twice);
        releaseBare();
    }
    bareSeen_[bare.kind][key] = origin_;

    if (!feed_.knows(bare.kind)) {
        if (bare_.empty()) firstBare_ = origin_;
        return itemsOfKind(bare_, bare.kind).push_back(std::move(bare.object));
    }
    // One object, fetched later, updates the cache. It is no list, so nothing else is deleted.
    const Object cached = feed_.cached(bare.kind, key);
    if (cached && cached.version() != 0 && !fromServer) {
        origin_.refuse(key.str() +
                       " has no resourceVersion here, so it cannot follow the server's copy; import it alone");
    }
    if (fromServer && ++bareUpdates_ > 1) origin_.refuse(untypedWatchRefusal);
    feed_.event(bare.kind, {cached ? EventType::Modified : EventType::Added, bare.object, bare.object.version()},
                origin_);
}

void Assembler::releaseBare() {
    if (!bare_.empty()) feedList(std::exchange(bare_, {}), 0, firstBare_);
}

void Assembler::add(const Record::Error& error) {
    feed_.error(error, origin_);
    opening_ = true;
}

void Assembler::add(Record::Cut /*cut*/) {
    feed_.warn(origin_, "the input is cut off in its last event or object, which is left out");
}

void Assembler::quiet() {
    // Half a relist would delete what is yet to come.
    const auto relisting = [&](const HeldEvent& held) { return feed_.awaitsList(held.event.kind); };
    if (held_.empty() || std::any_of(held_.begin(), held_.end(), relisting)) return;
    releaseHeld();
    opening_ = false;
}

void Assembler::finish() {
    requireNoOpenPages();
    releaseHeld();
    releaseBare();
    if (feed_.kinds().empty() && emptyList_) feed_.list({{"Pod"}}, 0, *emptyList_);
    if (feed_.kinds().empty()) {
        throw InputError(
            fmt::format("{}: there is no list, event or object to import. To capture some, use "
                        "`kubectl get pods -A -o json`",
                        origin_.file.str()));
    }
    feed_.finish();
}

}  // namespace informer_sim
