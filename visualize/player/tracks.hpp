#pragma once

// For the player's source files only: it brings in the JSON library.
#include <map>
#include <unordered_map>

#include "core/object/name.hpp"
#include "visualize/text/json.hpp"

namespace informer_sim {

// What each cell of the page holds at each frame. Only differences are kept, and the page finds any
// frame's value by bisection, so going back costs the same as going forward.
class Tracks {
public:
    using Id = std::vector<Name>;

    // Null takes the cell away.
    void set(const Id& id, std::size_t frame, JsonTree value) {
        if (value == latest(id)) return;
        tracks_[id].emplace_back(frame, std::move(value));
    }

    const JsonTree& latest(const Id& id) const {
        static const JsonTree nothing;
        const auto track = tracks_.find(id);
        return track == tracks_.end() ? nothing : track->second.back().second;
    }

    JsonTree toJson() const {
        JsonTree all = JsonTree::array();
        for (const auto& [id, values] : tracks_) {
            JsonTree words;
            for (const Name word : id) words.push_back(word.str());
            all.push_back({{"id", std::move(words)}, {"at", values}});
        }
        return all;
    }

private:
    std::map<Id, std::vector<std::pair<std::size_t, JsonTree>>> tracks_;
};

// Rows that cells refer to by number, each stored once.
class SharedRows {
public:
    // `makeRow` is called only for an identity that is new.
    template <typename MakeRow>
    std::size_t number(const std::string& identity, const MakeRow& makeRow) {
        const auto [found, isNew] = numbers_.try_emplace(identity, rows_.size());
        if (isNew) {
            rows_.push_back(makeRow());
            bytes_ += identity.size();
        }
        return found->second;
    }

    const JsonTree& rows() const { return rows_; }
    std::size_t bytes() const { return bytes_; }

private:
    std::unordered_map<std::string, std::size_t> numbers_;
    JsonTree rows_ = JsonTree::array();
    std::size_t bytes_ = 0;
};

}  // namespace informer_sim
