# One Clang build serves for AddressSanitizer, UBSan and libFuzzer: see docs/limits.md.

CLANG ?= $(firstword $(shell command -v clang++-19) clang++)
FUZZ_SECONDS ?= 5
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.cpp)))

.PHONY: sanitize sanitize-preset fuzz fuzzers $(FUZZERS:%=fuzz-%)

sanitize-preset:
	cmake --preset sanitize -DCMAKE_CXX_COMPILER=$(CLANG) $(CMAKE_FLAGS)

# A finding aborts, since exit status 1 could pass for a failed expectation.
sanitize: export ASAN_OPTIONS := abort_on_error=1
sanitize: export UBSAN_OPTIONS := abort_on_error=1:print_stacktrace=1
sanitize: export INFORMER_SIM_SANITIZED := 1
# The corpus and the large tests are many runs of the same code, and too slow here.
sanitize: export PYTEST_ADDOPTS := -m "not large"
sanitize: export INFORMER_SIM_CORPUS :=
sanitize: sanitize-preset
	cmake --build build/sanitize -j $(JOBS) --target unit-tests
	ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure --no-tests=error

fuzzers: sanitize-preset
	cmake --build build/sanitize -j $(JOBS) --target fuzzers

fuzz: $(FUZZERS:%=fuzz-%)

# New inputs go to the first folder, so the seeds stay as they are.
$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p build/sanitize/corpus/$*
	build/sanitize/tests/$@ -max_total_time=$(FUZZ_SECONDS) -timeout=20 -print_funcs=0 -artifact_prefix=build/sanitize/$@- \
		build/sanitize/corpus/$* $(wildcard tests/fuzz/seeds/$*) 2>build/sanitize/$@.log || { tail -n 60 build/sanitize/$@.log; false; }
	@tail -n 1 build/sanitize/$@.log
