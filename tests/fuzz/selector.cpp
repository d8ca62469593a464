#include "core/object/selector.hpp"

#include "tests/fuzz/fuzz.hpp"

// The first letter chooses the syntax: f for fields, any other for labels.
void informer_sim::fuzz(std::string_view input) {
    if (input.empty()) return;
    const std::string text(input.substr(1));
    if (input.front() == 'f') {
        Selector::fields(text).matches(samplePod());
    } else if (const Selector labels = Selector::labels(text); !labels.empty()) {
        require(labels.matches(samplePod()) == Selector::labels(text + "," + text).matches(samplePod()),
                "saying it twice selects the same");
    }
}
