#include "sim/scenario/duration.hpp"

#include "core/cache/notation.hpp"
#include "tests/fuzz/fuzz.hpp"

void informer_sim::fuzz(std::string_view input) {
    const Duration duration = parseDuration(input);
    require(duration >= Duration::zero() && duration <= longestDuration, "a duration is within its limits");
    require(parseDuration(notation(duration)) == duration, "a duration reads back as it is written");
}
