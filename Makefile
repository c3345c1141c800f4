PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
DECLARATIONS := $(shell find src -name '*.pxd')
COMPILED := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py))
WORD_LISTS := $(wildcard src/wordnet_engine/lexicon/data/*.txt* src/wordnet_engine/lexicon/data/tiles/*)
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal
LIVE_TESTS := tests/faults tests/python_client tests/fuzz tests/live tests/released/test_programs.py
BROWSER_TESTS := tests/web

# The tests start hundreds of processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-live test-browser lint openapi dev

run: $(VENV)/.server
	$(BIN)/wordnet serve $(ARGS)

test: dev
	$(PYTEST) $(addprefix --ignore=,$(LIVE_TESTS) $(BROWSER_TESTS)) $(ARGS)

test-live: dev
	$(PYTEST) $(LIVE_TESTS) $(ARGS)

test-browser: dev
	$(PYTEST) $(BROWSER_TESTS) $(ARGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src clients/python/src clients/python/generate.py
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

openapi: dev
	$(BIN)/python scripts/export_openapi.py
	$(BIN)/python clients/python/generate.py
	cd clients/js && { test -d node_modules || npm ci; } && npm run types && npm run bundle

dev: $(VENV)/.server $(VENV)/.tools

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.server: pyproject.toml constraints.txt setup.py $(COMPILED) $(WORD_LISTS) | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.tools: pyproject.toml constraints.txt | $(VENV)/.server
	$(INSTALL) $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["dev"])')
	touch $@
