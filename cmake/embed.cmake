# Writes OUTPUT, a source file that holds the FILES under ROOT. Run with `cmake -P`.
set(rows "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "    Resource{\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"visualize/resources.hpp\"

#include <array>

namespace informer_sim {
using namespace std::string_view_literals;

std::span<const Resource> resources() {
  static constexpr std::array all{
${rows}  };
  return all;
}
}
")
