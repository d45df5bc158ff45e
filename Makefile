PYTHON ?= python3
BIN := .venv/bin
NOTEBOOKS := $(wildcard notebooks/day*.ipynb) notebooks/help.ipynb

.PHONY: lab test test-browser test-install lint bench refresh html

# Python skips the editable install's .pth file if iCloud has marked it hidden. Only then is the
# checkout put on PYTHONPATH, where it would hide a reader's own `helpers` in a terminal.
RUN := $(BIN)/python -Ic 'import helpers' 2>/dev/null || export PYTHONPATH="$(CURDIR)"; $(BIN)

lab: .venv/.test
	$(RUN)/aoc2024 lab . $(ARGS)

# A notebook's cells share a kernel, so each file stays with one worker.
test: .venv/.test
	$(RUN)/pytest --nbval --numprocesses=auto --maxprocesses=4 --dist=loadfile $(ARGS)

test-browser: .venv/.dev
	$(BIN)/pytest tests/browser $(ARGS)

test-install: .venv/.dev
	$(BIN)/pytest tests/install $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmark $(ARGS)

refresh: .venv/.test
	$(RUN)/python -m helpers.publishing refresh $(NOTEBOOKS)
	$(RUN)/python docs/draw_pictures.py

html: .venv/.test
	$(RUN)/aoc2024 site build/html

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Python 3.11 or later is needed. Name one: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

# Each stamp records that one extra is installed for the present pyproject.toml.
.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[test]'
	touch $@

.venv/.dev: .venv/.test
	$(BIN)/python -m pip install --editable '.[dev]'
	touch $@
