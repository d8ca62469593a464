# The cache library under ThreadSanitizer, and its benchmark: see docs/library.md.

.PHONY: tsan bench-library

tsan: export TSAN_OPTIONS := halt_on_error=1
tsan:
	@test -f build/tsan/build.ninja || cmake --preset tsan $(CMAKE_FLAGS)
	cmake --build build/tsan -j $(JOBS) --target race
	build/tsan/tests/race
	@# The control: without the lock, the sanitizer must object.
	build/tsan/tests/race --unlocked 2>&1 | grep 'WARNING: ThreadSanitizer'

bench-library: test-packages
	cmake --preset release -DINFORMER_SIM_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target bench-library
	build/tests/bench-library
