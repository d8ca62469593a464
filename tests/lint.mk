# Linters and type checkers. `make lint` runs them all.

SOURCES = $(shell git ls-files '*.cpp' '*.hpp')
PYTHON_TOOLS := build/python-tools
# Tests need no annotations, so the type checker reads the tools alone.
TYPED_PYTHON = $(filter-out %/conftest.py tests/cli/%,$(shell git ls-files '*.py' | grep -v '/test_'))

.PHONY: lint format lint-format lint-tidy lint-python lint-shell

lint: lint-format lint-python lint-shell lint-web lint-conformance lint-tidy

format: $(PYTHON_TOOLS)/bin/ruff format-web
	clang-format-19 -i $(SOURCES)
	$(PYTHON_TOOLS)/bin/ruff format

lint-format:
	@clang-format-19 --dry-run --Werror $(SOURCES)

# Parsing the libraries' headers is most of the work, so each layer is read as one unit.
lint-tidy:
	cmake --preset tidy
	cmake --build build/tidy --target resources.cpp
	run-clang-tidy-19 -p build/tidy -quiet -j $(JOBS)

lint-python: $(PYTHON_TOOLS)/bin/ruff
	$(PYTHON_TOOLS)/bin/ruff format --check
	$(PYTHON_TOOLS)/bin/ruff check
	$(PYTHON_TOOLS)/bin/mypy --strict $(TYPED_PYTHON)

lint-shell:
	shellcheck .ci/run $(shell git ls-files '*.sh')

$(PYTHON_TOOLS)/bin/ruff:
	python3 -m venv $(PYTHON_TOOLS)
	$(PYTHON_TOOLS)/bin/pip install -q ruff==0.17.8 mypy==2.5.0 types-PyYAML
