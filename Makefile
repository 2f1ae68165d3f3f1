PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CATALOGUES := $(wildcard game/locale/*/LC_MESSAGES/*.po)
BIOME := @biomejs/biome@2.6.11

PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run install test test-slow test-all lint

# Options for `serve` or pytest go in ARGS: make run ARGS="--port 8001"
run: install
	$(BIN)/python manage.py serve $(ARGS)

install: .venv/.installed .venv/.translated

test: install
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: install
	$(PYTEST) -m slow $(ARGS)

test-all: install
	$(PYTEST) $(ARGS)

# Biome needs Node.js.
lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	npx --yes $(BIOME) ci --error-on-warnings

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fivefold needs Python 3.11 or later; name one with PYTHON=python3.12")'
	@echo "Installing into .venv; the first time takes a minute or two."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) --editable ".[dev]"
	@# The tests want only doddle's word lists, not its numba.
	$(PIP) --no-deps doddle
	@touch $@

.venv/.translated: .venv/.installed $(CATALOGUES)
	$(BIN)/python hatch_build.py
	@touch $@
