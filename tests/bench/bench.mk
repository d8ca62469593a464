# The benchmark against client-go: see docs/performance.md. Needs Go.

.PHONY: bench

bench: test-packages all build/bench/peer
	python3 tests/bench/bench.py $(BIN) build/bench/peer build/bench $(BENCH_FLAGS)

build/bench/peer: $(wildcard tests/bench/peer/*)
	go build -C tests/bench/peer -o $(CURDIR)/$@
