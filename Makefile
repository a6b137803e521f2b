PYTHON ?= python3
BIN := .venv/bin

.PHONY: report test lint

report: .venv/.installed
	$(BIN)/orbitcheck verify $(if $(PAPER),--paper "$(PAPER)")

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto --dist loadfile tests
	$(BIN)/pytest -q lemmas

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q orbitcheck
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q orbitcheck
	touch $@ .venv/.installed

$(BIN)/pip:
	$(PYTHON) -m venv .venv
