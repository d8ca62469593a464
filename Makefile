# The short way in. CMake does the building; tests/*/*.mk add the checks that need more than `make test` does.

BIN := build/informer-sim
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
LESSON := 01-three-maps

.PHONY: all demo test dev clean build-packages test-packages
.DEFAULT_GOAL := all

all: build-packages
	@test -f build/build.ninja || cmake --preset release $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target informer-sim

demo: all
	$(BIN) run $(LESSON) --journal demo.db
	$(BIN) draw demo.db --out demo.svg
	@echo
	@echo "The journal is demo.db and the diagram is demo.svg. Next, try: $(BIN) play"

test: test-packages all
	cmake --preset release -DINFORMER_SIM_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS)
	ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

dev: test-packages
	@test -f build/dev/build.ninja || cmake --preset dev $(CMAKE_FLAGS)
	cmake --build build/dev -j $(JOBS)

clean:
	rm -rf build demo.db demo.svg

build-packages:
	@cmake/install-packages.sh build

test-packages: build-packages
	@cmake/install-packages.sh test

-include $(wildcard tests/*.mk tests/*/*.mk docs/*.mk)
