#include "sim/scenario/duration.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/object/errors.hpp"
#include "core/object/text.hpp"

namespace informer_sim {

Duration parseDuration(std::string_view text) {
    using namespace std::chrono_literals;
    static constexpr std::array<std::pair<std::string_view, Duration>, 8> units{
        {{"ns", 1ns}, {"us", 1us}, {"µs", 1us}, {"μs", 1us}, {"ms", 1ms}, {"s", 1s}, {"m", 1min}, {"h", 1h}}};
    const auto bad = [&](std::string_view cause) {
        return InputError(fmt::format("bad duration \"{}\": {}", text, cause));
    };

    std::string_view rest = text.substr(text.starts_with('+') ? 1 : 0);
    if (rest == "0") return {};
    if (rest.empty() || rest.starts_with('-')) throw bad("write a length of time, such as 30s or 1h30m");
    Duration total{};
    while (!rest.empty()) {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789."));
        rest.remove_prefix(digits.size());
        const std::string_view unit = rest.substr(0, rest.find_first_of("0123456789."));
        rest.remove_prefix(unit.size());

        const auto count = parseNumber<double>(digits);
        const auto* const known =
            std::find_if(units.begin(), units.end(), [&](const auto& u) { return u.first == unit; });
        if (!count || known == units.end()) {
            throw bad("each number needs a unit of h, m, s, ms, us or ns, as in 1h30m");
        }
        const double nanoseconds = *count * static_cast<double>(known->second.count());
        if (nanoseconds > static_cast<double>((longestDuration - total).count())) throw bad("the limit is 100 years");
        total += Duration(std::llround(nanoseconds));
    }
    return total;
}

}  // namespace informer_sim
