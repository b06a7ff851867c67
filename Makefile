# Each target installs what it needs into .venv. Pass flags with ARGS: make run ARGS=--lan
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

BEAUTIFY := --indent-size 2 --end-with-newline --replace
# The beautifiers have no check mode: lint formats a copy, and compares.
FORMATTED := .venv/formatted

define beautify
$(BIN)/css-beautify $(BEAUTIFY) --preserve-newlines --space-around-combinator $(1)/css/*.css >/dev/null
$(BIN)/js-beautify $(BEAUTIFY) --brace-style collapse,preserve-inline $(1)/js/*.js >/dev/null
endef

.PHONY: run demo test lint format bench

run: .venv/.run
	@exec $(BIN)/veillee $(ARGS)

demo: .venv/.run
	@exec $(BIN)/veillee demo $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates --check
	rm -rf $(FORMATTED) && cp -R static $(FORMATTED)
	$(call beautify,$(FORMATTED))
	diff -ru static $(FORMATTED)
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m config.translations

format: .venv/.dev
	$(BIN)/ruff format
	$(BIN)/djlint templates --reformat --quiet --warn
	$(call beautify,static)

bench: .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.run

.venv/.bench: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev,bench]'
	@touch $@ .venv/.dev .venv/.run
