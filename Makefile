BIN := build/informer-sim
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all dev

all:
	@test -f build/build.ninja || cmake --preset release
	cmake --build build -j $(JOBS) --target informer-sim

dev:
	@test -f build/dev/build.ninja || cmake --preset dev
	cmake --build build/dev -j $(JOBS) --target informer-sim

-include $(wildcard tests/*/*.mk)
