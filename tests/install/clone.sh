#!/usr/bin/env bash
# Shows that what is committed is enough: a clone, with nothing beside it, builds and runs a lesson.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "file://$(git rev-parse --show-toplevel)" "$scratch/clone"
make -C "$scratch/clone" demo CMAKE_FLAGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0
grep -q '<svg' "$scratch/clone/demo.svg"
