PYTHON ?= python3
VENV ?= .venv
# Pinned, because a range makes pip fetch the newest CUDA build even where a CPU build is at hand.
TORCH ?= torch==2.13.0

BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: reproduce test lint bench test-tools

reproduce: $(VENV)/installed
	@$(BIN)/anaphora setup
	@$(BIN)/anaphora reproduce --out results > /dev/null
	@$(BIN)/anaphora report results
	@$(BIN)/anaphora diff results --brief

test: test-tools
	$(BIN)/pytest

lint: test-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/check_prolog.py

bench: test-tools
	$(BIN)/python -m bench $(ONLY)

# The encoder is heavy. Without it, pytest names the tests that it skips.
test-tools: $(VENV)/installed-for-tests
	$(BIN)/anaphora setup
	-$(MAKE) $(VENV)/installed-encoder

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	touch $@

$(VENV)/installed-for-tests: $(VENV)/installed
	$(INSTALL) --editable '.[test,text,dask]'
	touch $@

$(VENV)/installed-encoder: $(VENV)/installed-for-tests
	$(INSTALL) '$(TORCH)' --editable '.[neural]'
	$(BIN)/anaphora setup
	touch $@
