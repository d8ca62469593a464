#include "sim/capture/assembler.hpp"
#include "sim/capture/framing.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace informer_sim {
namespace {

// The cached keys and versions, or nothing if the input is refused. Each read gives at most `step` bytes.
std::optional<std::string> imported(std::string_view input, std::size_t step) {
    Audit audit(RunInfo{.imported = true, .checks = defaultChecks()});
    Feed feed(audit, {}, [](const std::string&) {});
    Assembler assembler(feed);
    Decoder decoder({}, false, [&](Record record) { assembler.take(std::move(record)); });
    const auto read = [&](std::span<char> buffer) {
        const std::size_t count = input.copy(buffer.data(), std::min(step, buffer.size()));
        input.remove_prefix(count);
        return count;
    };
    try {
        frameCapture(read, decoder);
        assembler.finish();
    } catch (const InputError&) {
        return std::nullopt;
    }
    for (const std::string& name : audit.findings().brokenNames()) {
        require(name == "no-time-travel", "only the order of its versions lets a capture break an invariant");
    }
    std::string cache;
    for (const InformerState& informer : audit.state().informers) {
        for (const Object& object : informer.store.list())
            cache += object.key().str() + std::to_string(object.version());
    }
    return cache;
}

}  // namespace

void fuzz(std::string_view input) {
    const std::optional<std::string> whole = imported(input, input.size());
    // libyaml checks the encoding a read ahead, so it can refuse what lies beyond a cut.
    const std::optional<std::string> dripped = imported(input, 1);
    require(whole == dripped || !input.starts_with('{'), "where the reads end makes no difference to JSON");
}

}  // namespace informer_sim
