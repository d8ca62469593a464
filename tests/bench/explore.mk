# The speed of `explore` and `test`: see docs/performance.md. BENCH_SCENARIOS names another folder for `test` to run.

.PHONY: bench-explore

bench-explore: all
	python3 tests/bench/explore.py $(BIN) $(BENCH_SCENARIOS)
