#pragma once

#include <string>

#include "core/cache/query.hpp"
#include "core/history/state.hpp"

namespace informer_sim {

// The question that a Query change records.
Query queryOf(const Change& change);

std::string callPhrase(const Query& query);                        // byIndex("byNodeName", "worker-a")
std::string answerPhrase(const Answer& answer);                    // the first few of it, or "nothing"
std::string pathPhrase(const Answer& answer, const Store& store);  // the maps and the cost, on one line

// The whole answer and each map on its path.
std::string lookupText(const Query& query, const Answer& answer, const Store& store);
std::string lookupJson(const Query& query, const Answer& answer, const InformerState& informer, Seq seq);

}  // namespace informer_sim
