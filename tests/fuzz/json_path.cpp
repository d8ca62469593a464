#include "core/object/json_path.hpp"

#include "tests/fuzz/fuzz.hpp"

void informer_sim::fuzz(std::string_view input) {
    const std::vector paths{JsonPath(input)};
    const Values values = paths[0].values(samplePod());
    require(values == paths[0].values(Object::parse(samplePod().json(), paths)),
            "values that were found in advance are the same");

    const std::vector dropped{JsonPath::toDrop(input)};
    try {
        const Object rest = JsonPath::drop(samplePod(), dropped);
        require(rest.key() == samplePod().key() && rest.version() == samplePod().version(),
                "a drop keeps the key and the version");
    } catch (const InputError&) {
        require(false, "a drop leaves an object");
    }
}
