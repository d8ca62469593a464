#pragma once

#include "core/history/history.hpp"
#include "sim/capture/excerpt.hpp"

namespace informer_sim {

// Follows an import, and writes a script that makes an informer go through the same lists and events.
// It sees objects only after the transform, and after secret values are taken out.
class ScenarioWriter : public Observer {
public:
    // With no keys, it follows them all.
    ScenarioWriter(const RunInfo& info, std::vector<std::string> keys);

    void changed(const Change& change, const State& state) override;

    // The scenario, which ends by expecting the cache of this state. Throws InputError for a key that never came.
    std::string text(const State& state) const;
    std::size_t steps() const { return steps_.size() + scripts_.size(); }

private:
    // An object on the scripted server.
    struct Scripted {
        Node fields;
        Object captured;
    };
    struct Script {
        Name kind;
        NameMap<Scripted> objects{};
        bool started = false;
        std::vector<Object> listed{};  // of the list that is arriving
    };
    struct Line {
        Name informer;
        std::string verb;
        std::string value{};
        std::string with{};
        std::string say{};
    };

    bool follows(Name key);
    void write(Name informer, const Object& object);
    void remove(Name informer, Name key);
    void endList(Name informer);
    std::string informersText(const State& state) const;
    std::string expectationText(const InformerState& informer) const;

    const RunInfo& info_;
    Excerpt excerpt_;
    std::vector<std::string> keys_;
    NameMap<bool> seen_;  // for each of `keys_`
    std::map<Name, Script> scripts_;
    Name listing_;  // the informer whose list is arriving
    std::vector<Line> steps_;
};

}  // namespace informer_sim
