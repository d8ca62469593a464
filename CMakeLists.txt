cmake_minimum_required(VERSION 3.22)
project(informer-sim VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A simulator and teaching testbed for the Kubernetes informer cache")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(INFORMER_SIM_TESTS "Build the tests" OFF)
option(INFORMER_SIM_FUZZERS "Build the fuzzers; needs the sanitize preset's flags" OFF)
option(INFORMER_SIM_WERROR "Treat warnings as errors" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-overlength-strings -Wno-missing-field-initializers
                    $<$<BOOL:${INFORMER_SIM_WERROR}>:-Werror>)
# GCC 12 takes each move of a std::variant for a read of its other alternatives.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# GCC 13 and later suspect any reference from a call that was given a temporary, such as a Name.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>>:-Wno-dangling-reference>)
# Clang reports a deprecated call inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

find_package(Threads REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# conda-forge describes cpp-httplib to CMake, and Debian to pkg-config.
find_package(httplib CONFIG QUIET)
if(NOT httplib_FOUND)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

function(sources_in result)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Each layer links only the ones above it here, so the linker keeps the dependencies one-way.
sources_in(cache_sources core/object core/cache)
add_library(informer_cache STATIC ${cache_sources})
target_include_directories(informer_cache PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(informer_cache PUBLIC cxx_std_20)
target_link_libraries(informer_cache PUBLIC tsl::robin_map Threads::Threads PRIVATE fmt::fmt simdjson::simdjson)

sources_in(core_sources core/history core/invariants)
add_library(informer_core STATIC ${core_sources})
target_link_libraries(informer_core PUBLIC informer_cache fmt::fmt simdjson::simdjson nlohmann_json::nlohmann_json
                      PRIVATE PkgConfig::sqlite PkgConfig::xxhash)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} scenarios/* visualize/player/web/*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT resources.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=resources.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded_paths} cmake/embed.cmake
  COMMENT "Embedding the lessons and the player"
  VERBATIM)

sources_in(visualize_sources visualize)
add_library(informer_visualize STATIC ${visualize_sources} resources.cpp)
target_link_libraries(informer_visualize PUBLIC informer_core PRIVATE PkgConfig::utf8proc)

sources_in(sim_sources sim)
list(FILTER sim_sources EXCLUDE REGEX "/sim/(cli/[^/]*|main\\.cpp)$")
add_library(informer_sim STATIC ${sim_sources})
target_link_libraries(informer_sim PUBLIC informer_visualize PRIVATE httplib::httplib PkgConfig::yaml)

sources_in(cli_sources sim/cli)
add_executable(informer-sim sim/main.cpp ${cli_sources})
target_link_libraries(informer-sim PRIVATE informer_sim Boost::program_options PkgConfig::edit)
set_source_files_properties(sim/main.cpp PROPERTIES COMPILE_DEFINITIONS INFORMER_SIM_VERSION="${PROJECT_VERSION}")

include(cmake/install.cmake)

if(INFORMER_SIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
