#pragma once

// An expectation is met when what is observed equals it. Observations are written in the
// expectation's own terms: where it holds, with a wildcard or in another order, they repeat it. So a
// difference shows only what is wrong, and an observation can take the expectation's place in the file.

#include <map>

#include "core/cache/query.hpp"
#include "core/history/history.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {

// The calls that each handler has had since they were last taken.
class CallLog : public Observer {
public:
    void changed(const Change& change, const State& state) override;
    std::vector<Call> take(Name informer, Name handler) { return std::exchange(calls_[{informer, handler}], {}); }

private:
    std::map<std::pair<Name, Name>, std::vector<Call>> calls_;
};

struct Scene {
    const State& state;
    const InformerState& informer;
    Name kind;  // for `server`
    CallLog& calls;
};

std::vector<std::string> expectationFields();

// Checks the shape of an `expect` step's value. Throws LineError.
void validateExpectation(const Node& expect);

// What one field of an `expect` would have to say. Throws Refusal where the client has no such thing,
// and LineError if it names a handler or index that does not exist.
Node observe(const Node& field, const Scene& scene);
Node observeReturns(const Node& returns, const Answer& answer);

}  // namespace informer_sim
