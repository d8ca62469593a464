#pragma once

#include <map>
#include <optional>

#include "core/cache/listeners.hpp"
#include "core/cache/query.hpp"
#include "core/history/run_info.hpp"
#include "core/history/state.hpp"
#include "sim/scenario/node.hpp"

namespace informer_sim {

// All the steps of a scenario together, with each `repeat` and `times` unrolled.
constexpr std::uint64_t maxUnrolledSteps = 10'000'000;

enum class Verb : std::uint8_t {
    Create,
    Update,
    Delete,
    Bookmark,
    Compact,
    Disconnect,
    Reconnect,
    Relist,
    Drop,
    Start,
    Restart,
    Pause,
    Resume,
    Step,
    Wait,
    AddIndex,
    AddHandler,
    Mutate,
    Repeat,
    Query,
    Expect,
    Say,
};

// One line of the script. Which of the later fields count depends on the verb.
struct Step {
    Verb verb = Verb::Say;
    Node source{};  // as typed: a bare verb, or a mapping
    std::string say{};
    Name label{};
    Name informer{};  // empty for all
    std::vector<std::string> only{};
    bool fails = false;

    Name kind{};                // create, update, delete
    Name key{};                 // the same, and mutate
    std::string fields = "{}";  // `with`, or a whole manifest, as JSON
    Stage stage = Stage::Watch;
    Name name{};                     // addIndex's index; the one handler of a pause, resume or step
    std::uint64_t count = 1;         // `times`, `repeat` or `staleBy`
    std::uint64_t unrolled = 1;      // how many steps this one stands for
    Duration duration{};             // wait
    std::optional<JsonPath> path{};  // addIndex
    HandlerOptions handler{};        // addHandler
    Query query{};

    bool appliesTo(std::string_view client) const { return only.empty() || contains(only, client); }
    // The verb and its own fields on one line, without narration or answers.
    std::string summary() const;
};

struct InformerDefinition {
    Name name;
    InformerSpec spec{};
    std::vector<std::pair<Name, JsonPath>> indexes{};
    std::vector<HandlerOptions> handlers{};
};

struct Scenario {
    std::string name;  // of its file, for messages
    std::string text;
    std::string title;
    std::string about;
    std::string client;
    std::vector<std::string> bugs;
    std::vector<std::string> checks;
    std::map<std::string, std::vector<std::string>> violates;  // by client
    std::vector<InformerDefinition> informers;
    std::vector<Step> steps;

    // For a run under a client; the empty name means the scenario's own. Bugs count only under theirs.
    RunInfo runInfo(std::string_view asClient = {}) const;
};

// Throws InputError, which starts with the name and line.
Scenario parseScenario(std::string text, std::string name);

}  // namespace informer_sim
