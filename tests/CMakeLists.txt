find_package(Catch2 REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest)

# Building this one target builds all that ctest runs. Catch2's header is slow to compile, so the
# files are joined into one unit, and not optimised.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit-tests ${unit_sources})
set_target_properties(unit-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(unit-tests PRIVATE -O0)
target_compile_definitions(unit-tests PRIVATE CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(unit-tests PRIVATE informer_sim Catch2::Catch2WithMain)
add_dependencies(unit-tests informer-sim pods-by-node race)
foreach(group IN ITEMS explore fold invariants library profile)
  add_test(NAME unit.${group} COMMAND unit-tests [${group}] --warn NoAssertions WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_executable(pods-by-node ../examples/pods_by_node.cpp)
add_executable(race library/race.cpp)
add_executable(bench-library EXCLUDE_FROM_ALL library/bench.cpp)
foreach(program IN ITEMS pods-by-node race bench-library)
  target_link_libraries(${program} PRIVATE informer_cache)
endforeach()
add_test(NAME library.race COMMAND race)
add_test(NAME library.example COMMAND bash -o pipefail -c [["$0" | diff "$1" -]] $<TARGET_FILE:pods-by-node>
                                      ${PROJECT_SOURCE_DIR}/examples/pods_by_node.txt)

# One test for each file, so that ctest can run them side by side.
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file IN LISTS cli_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "cli.\\1" name ${file})
  add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT INFORMER_SIM=$<TARGET_FILE:informer-sim>)
endforeach()

# Each fuzz/NAME.cpp becomes fuzz-NAME, and starts from the inputs in fuzz/seeds/NAME.
if(INFORMER_SIM_FUZZERS)
  add_custom_target(fuzzers)
  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(file IN LISTS fuzz_sources)
    cmake_path(GET file STEM name)
    add_executable(fuzz-${name} ${file})
    target_link_libraries(fuzz-${name} PRIVATE informer_sim)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
  endforeach()
endif()
