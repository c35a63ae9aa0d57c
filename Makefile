# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
FOLDERS := rules agents envs experiments app

# Stamps are named after the sources' content, so a deleted or renamed file also reinstalls.
SOURCES := $(shell find $(FOLDERS) tuning.h tuning.py pyproject.toml setup.py -type f ! -path '*/__pycache__/*' \
	-exec cksum {} + | sort | cksum | cut -d' ' -f1)
STAMP := .venv/estoc-$(SOURCES)$(if $(filter 1,$(ESTOC_PURE)),-pure)
TOOLS := .venv/tools-$(shell cksum < pyproject.toml | cut -d' ' -f1)
WHEEL := build/wheel/$(notdir $(STAMP))

# The tools are installed without bytecode, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo serve browser test lint reference messages clean

demo: $(STAMP).base
	$(BIN)/estoc simulate dragon-lair

serve: $(STAMP).web
	$(BIN)/estoc serve $(ARGS)

# The tests of the pages skip without it. This needs root, on Debian.
browser:
	command -v chromium >/dev/null || { apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium; }

test: $(STAMP).dev | $(filter browser,$(MAKECMDGOALS))
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

# mypy and import-linter need the folders nested as they are once installed.
lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/lint && mkdir -p build/lint/estoc
	cp -Rp $(FOLDERS) build/lint/estoc && touch build/lint/estoc/__init__.py
	cd build/lint && nice ../../$(BIN)/mypy --strict --config-file ../../pyproject.toml \
		--cache-dir ../../.mypy_cache estoc
	PYTHONPATH=build/lint nice $(BIN)/lint-imports --no-cache

reference: $(STAMP).base
	$(BIN)/python -m estoc.app.reference docs/reference.md
	$(BIN)/python -m estoc.app.omissions docs/omissions.md

messages: $(STAMP).dev
	$(BIN)/python -m estoc.app.messages

clean:
	rm -rf build dist *.egg-info .venv/estoc-* .venv/tools-*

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

# The tools and the wheel do not need each other, so `make --jobs` prepares them side by side.
$(STAMP).dev: $(WHEEL) | $(TOOLS)
	@rm -f .venv/estoc-*
	$(BIN)/pip install --quiet --no-deps --force-reinstall build/wheel/*.whl
	@touch $@ $(STAMP).base $(STAMP).web

$(WHEEL): | $(BIN)/pip
	@echo "Building Estoc. Compiling the engine takes a few minutes the first time."
	@rm -rf build/wheel
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build/wheel .
	@touch $@

# What Estoc and all its extras require. Most of those modules are never imported.
$(TOOLS): | $(BIN)/pip
	@rm -f .venv/tools-*
	$(BIN)/python -c 'import tomllib; p = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
		print(*sum(p["optional-dependencies"].values(), p["dependencies"]), sep="\n")' \
		> .venv/requirements.txt
	$(BIN)/pip install --quiet --no-compile --requirement .venv/requirements.txt
	@touch $@
