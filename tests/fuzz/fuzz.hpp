#pragma once

// Each fuzzer defines `fuzz`. It may refuse its input with an InputError; any other exception, a
// broken `require`, a hang or a sanitizer's report is a finding.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "core/object/errors.hpp"
#include "core/object/object.hpp"

namespace informer_sim {

void fuzz(std::string_view input);

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", promise);
    std::abort();
}

// Every sort of JSON value, for paths and selectors to meet.
inline const Object& samplePod() {
    static const Object pod = Object::parse(R"({
        "metadata": {"name": "a", "namespace": "shop", "resourceVersion": "7", "labels": {"app": "web", "a.b/c": "3"}},
        "spec": {"node": "x", "empty": "", "none": null, "on": true, "ports": [80, -1.5, [443], {}]},
        "status": {"conditions": [{"type": "Ready", "age": 1}, {"type": "Done", "age": 20, "ok": false}]}})");
    return pod;
}

}  // namespace informer_sim

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        informer_sim::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const informer_sim::InputError& error) {
        informer_sim::require(*error.what() != '\0', "a refusal names its cause");
    }
    return 0;
}
