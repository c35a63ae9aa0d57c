# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
FOLDERS := rules agents envs experiments app

# Stamps are named after the sources' content, so a deleted or renamed file also reinstalls.
SOURCES := $(shell find $(FOLDERS) tuning.h pyproject.toml setup.py -type f ! -path '*/__pycache__/*' \
	-exec cksum {} + | sort | cksum | cut -d' ' -f1)
STAMP := .venv/estoc-$(SOURCES)$(if $(filter 1,$(ESTOC_PURE)),-pure)

.PHONY: demo serve browser test lint reference clean

demo: $(STAMP).base
	$(BIN)/estoc simulate dragon-lair

serve: $(STAMP).web
	$(BIN)/estoc serve $(ARGS)

# The tests of the pages skip without it. This needs root, on Debian.
browser:
	command -v chromium >/dev/null || { apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium; }

test: $(STAMP).dev
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

# mypy and import-linter need the folders nested as they are once installed.
lint: $(STAMP).dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/stage && mkdir -p build/stage/estoc
	cp -Rp $(FOLDERS) build/stage/estoc && touch build/stage/estoc/__init__.py
	cd build/stage && ../../$(BIN)/mypy --strict --config-file ../../pyproject.toml \
		--cache-dir ../../.mypy_cache estoc
	PYTHONPATH=build/stage $(BIN)/lint-imports --no-cache

reference: $(STAMP).base
	$(BIN)/python -m estoc.app.reference docs/reference.md

clean:
	rm -rf build dist *.egg-info .venv/estoc-*

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(STAMP).base: | $(BIN)/pip
	@echo "Installing Estoc. Compiling the engine takes a few minutes the first time."
	@rm -f .venv/estoc-*
	$(BIN)/pip install --quiet .
	@touch $@

$(STAMP).web: | $(BIN)/pip
	@echo "Installing Estoc and its web table. Compiling the engine takes a few minutes the first time."
	@rm -f .venv/estoc-*
	$(BIN)/pip install --quiet ".[web]"
	@touch $@ $(STAMP).base

$(STAMP).dev: | $(BIN)/pip
	@echo "Installing Estoc and its tools. Compiling the engine takes a few minutes the first time."
	@rm -f .venv/estoc-*
	$(BIN)/pip install --quiet ".[train,web,cluster,bench,dev]"
	@touch $@ $(STAMP).base $(STAMP).web
