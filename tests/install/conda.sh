#!/usr/bin/env bash
# Builds with conda-forge's current compiler and libraries, installs, and runs the quick tests. Needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$PWD/build/conda
environment=$PWD/build/conda-environment

micromamba create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    catch2 cmake cpp-httplib cxx-compiler fmt libboost-devel libedit libutf8proc ninja nlohmann_json pkg-config \
    simdjson sqlite tsl_robin_map xxhash yaml
in_conda() { micromamba run --prefix "$environment" "$@"; }

in_conda cmake --preset release -B "$build" -DCMAKE_PREFIX_PATH="$environment" -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
    -DINFORMER_SIM_TESTS=ON -DINFORMER_SIM_WERROR=ON
in_conda cmake --build "$build" -j "${JOBS:-2}" -- -k 0
in_conda cmake --install "$build" --prefix "$build/installed" >/dev/null
"$build/installed/bin/informer-sim" test scenarios/lessons
ctest --test-dir "$build" -j "${JOBS:-2}" --output-on-failure --no-tests=error \
    -R '^(unit|library)\.|^cli\.(serve|scenario_files)$'
