#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/cache/notation.hpp"
#include "core/history/state.hpp"

namespace informer_sim {

// Small pieces of English that the text views share.
std::string counted(std::uint64_t count, std::string_view noun);  // 1 key; 1,200 keys; 2 entries
std::string bytesText(std::uint64_t bytes);                       // 512 B; 4.2 kB; 710.0 MB
std::string inQuotes(Name text);                                  // as a JSON string
std::string bucketName(Name index, Name value);                   // byNodeName["worker-a"]
// The start of a long text, then "...".
std::string clipped(std::string_view text, std::size_t mostCharacters);
// The first few, then "and N more".
std::string someOf(const std::vector<std::string>& items, std::size_t most = 4);
std::string someOf(const std::vector<Name>& values, std::size_t most = 4);  // each in quotes

inline std::string queueName(const Profile& profile) { return profile.queuesByKey ? "DeltaFIFO" : "RealFIFO"; }
std::string eventPhrase(EventType type, const Object& object, Version version);  // ADDED shop/cart@101
std::string watchPhrase(const InformerSpec& spec);                               // Pod in namespace "shop"
// The paths of the fields that differ, but for those that the server keeps for itself.
std::vector<std::string> changedFields(const Object& old, const Object& object);

}  // namespace informer_sim
