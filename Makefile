SHELL := bash
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
TORCH := torch==2.13.0
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: install demo test lint test-compat requirements

install: $(INSTALLED)

$(INSTALLED): requirements.txt requirements-embeddings.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$$(grep '^uv==' requirements.txt)"
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv -r requirements.txt -e .
	@# Plain torch is a CUDA build of several gigabytes. Take the CPU one from pip's own sources if
	@# they have it, else from PyTorch's index.
	$(BIN)/pip install --quiet --no-compile -c requirements.txt $(TORCH)+cpu 2>/dev/null \
		|| $(BIN)/uv pip install --quiet --python .venv --torch-backend cpu $(TORCH)
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv --no-deps -r requirements-embeddings.txt
	$(BIN)/python -m compileall -q $(dir $(wildcard */__init__.py))
	touch $@

demo: install
	@exec $(BIN)/dashwarden demo

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

requirements:
	$(PIN) pyproject.toml --extra dev --output-file requirements.txt
	echo sentence-transformers | $(PIN) - -c requirements.txt --output-file requirements-embeddings.txt \
		--excludes <(echo torch)

# Each older Superset as the source, then as the target.
test-compat: install
	for pair in 4.1.2,6.1.0 6.1.0,4.1.2 5.0.0,6.1.0 6.1.0,5.0.0; do \
		DASHWARDEN_TEST_SUPERSET=$$pair $(BIN)/pytest tests/ops || exit 1; \
	done
