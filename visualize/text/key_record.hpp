#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/history/history.hpp"
#include "visualize/text/standing.hpp"

namespace informer_sim {

// All that one informer and the server have done with one key, up to a position.
struct KeyRecord {
    KeyRecord(const History& run, const State& now, Name informerName, Name whose);

    // The newest such change, or null.
    const Change* latest(const std::function<bool(const Change&)>& test) const;
    const Change* latest(Kind kind) const;
    // The in-place edit that the cached object still shows, or null.
    const Change* liveEdit() const;
    // The event that the watch lost, unless the reflector has heard of the key since. Or null.
    const Change* lostEvent() const;

    const History& history;
    const State& state;
    const InformerState& informer;
    Name key;
    Standing standing;
    std::vector<Filing> filings;
    std::vector<Change> changes;  // oldest first
};

// The changes that explain the key's state: what put it in the cache, and how far the server's last word got.
std::map<Seq, Change> causesOf(const KeyRecord& record);

}  // namespace informer_sim
