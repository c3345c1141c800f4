PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
DECLARATIONS := $(shell find src -name '*.pxd')
COMPILED := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py))

.PHONY: run test lint openapi dev

run: $(VENV)/.server
	$(BIN)/wordnet serve $(ARGS)

test: dev
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src clients/python/src
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

openapi: $(VENV)/.server
	$(BIN)/python scripts/export_openapi.py

dev: $(VENV)/.server $(VENV)/.tools

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.server: pyproject.toml constraints.txt setup.py $(COMPILED) | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.tools: pyproject.toml constraints.txt | $(VENV)/.server
	$(INSTALL) $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["dev"])')
	touch $@
