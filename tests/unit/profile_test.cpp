#include <array>
#include <filesystem>
#include <fstream>
#include <set>

#include "sim/engine/run.hpp"
#include "tests/unit/support.hpp"

namespace informer_sim {
namespace {

struct ProfileField {
    const char* name;
    bool Profile::* member;
};

constexpr std::array profileFields{
    ProfileField{"skipsUnchangedIndexValue", &Profile::skipsUnchangedIndexValue},
    ProfileField{"skipsEachLoneIndexValue", &Profile::skipsEachLoneIndexValue},
    ProfileField{"dropsEmptyBuckets", &Profile::dropsEmptyBuckets},
    ProfileField{"filesClusterScopeUnderNull", &Profile::filesClusterScopeUnderNull},
    ProfileField{"allowsLateIndexes", &Profile::allowsLateIndexes},
    ProfileField{"listsIndexValues", &Profile::listsIndexValues},
    ProfileField{"listerTakesSelector", &Profile::listerTakesSelector},
    ProfileField{"queuesByKey", &Profile::queuesByKey},
    ProfileField{"listsAsSync", &Profile::listsAsSync},
    ProfileField{"listSkipsDeletedEntries", &Profile::listSkipsDeletedEntries},
    ProfileField{"tombstonesQueuedKeys", &Profile::tombstonesQueuedKeys},
    ProfileField{"tombstoneHoldsNewest", &Profile::tombstoneHoldsNewest},
    ProfileField{"mergesEqualVersions", &Profile::mergesEqualVersions},
    ProfileField{"deletesQueuedKeys", &Profile::deletesQueuedKeys},
    ProfileField{"resyncSkipsQueuedKeys", &Profile::resyncSkipsQueuedKeys},
    ProfileField{"syncedOnceListed", &Profile::syncedOnceListed},
    ProfileField{"syncDeltasNeedMark", &Profile::syncDeltasNeedMark},
    ProfileField{"flagsInitialAdds", &Profile::flagsInitialAdds},
    ProfileField{"honoursHandlerPeriods", &Profile::honoursHandlerPeriods},
    ProfileField{"asksForBookmarks", &Profile::asksForBookmarks},
    ProfileField{"listRestartsResyncTimer", &Profile::listRestartsResyncTimer},
    ProfileField{"firstListIsConsistent", &Profile::firstListIsConsistent},
};
static_assert(sizeof(Profile) == profileFields.size() * sizeof(bool), "list the new field of Profile above");

// The scenarios of some folders that pass as they are, so that a failure is the flip's doing.
std::vector<Scenario> passingScenarios(const Texts& folders) {
    std::vector<Scenario> scenarios;
    for (const std::string& folder : folders) {
        for (const std::filesystem::path& file :
             std::set<std::filesystem::path>(std::filesystem::recursive_directory_iterator(folder), {})) {
            if (file.extension() != ".yaml") continue;
            std::ifstream stream(file);
            Scenario scenario = parseScenario({std::istreambuf_iterator<char>(stream), {}}, file);
            INFO(file);
            REQUIRE(Run(scenario, scenario.runInfo()).all().passed());
            scenarios.push_back(std::move(scenario));
        }
    }
    return scenarios;
}

TEST_CASE("Flipping any one field of a profile fails a scenario", "[profile]") {
    const std::vector<Scenario> scenarios = passingScenarios({"tests/unit/scenarios", "tests/conformance/recordings"});
    for (const ProfileField& field : profileFields) {
        const bool noticed = std::any_of(scenarios.begin(), scenarios.end(), [&](const Scenario& scenario) {
            Profile flipped = scenario.runInfo().profile();
            flipped.*field.member = !(flipped.*field.member);
            return !Run(scenario, scenario.runInfo(), {}, flipped).all().passed();
        });
        INFO(field.name);
        CHECK(noticed);
    }
}

}  // namespace
}  // namespace informer_sim
