SHELL := bash
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
TORCH := torch==2.13.0
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
MODEL := sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

.PHONY: install demo test lint bench docs runtime test-compat requirements

# Makes the environment $(1), with $(2) and the embedding library in it. Plain torch is a CUDA build
# of several gigabytes, so this takes the CPU one: from pip's own sources if they have it, else from
# PyTorch's index.
define environment
	$(PYTHON) -m venv $(1)
	$(1)/bin/pip install --quiet "$$(grep '^uv==' requirements.txt)"
	$(1)/bin/uv pip install --quiet --compile-bytecode --python $(1) $(2)
	$(1)/bin/pip install --quiet --no-compile -c requirements.txt $(TORCH)+cpu 2>/dev/null \
		|| $(1)/bin/uv pip install --quiet --python $(1) --torch-backend cpu $(TORCH)
	$(1)/bin/uv pip install --quiet --compile-bytecode --python $(1) --no-deps -r requirements-embeddings.txt
endef

install: $(INSTALLED)

$(INSTALLED): requirements.txt requirements-embeddings.txt pyproject.toml
	$(call environment,.venv,-r requirements.txt -e .)
	$(BIN)/python -m compileall -q $(dir $(wildcard */__init__.py))
	touch $@

# What the image holds: no test tools, and the embedding model, so that it needs no download.
runtime:
	$(call environment,$(or $(PREFIX),$(error Give PREFIX=folder)),-c requirements.txt .)
	$(PREFIX)/bin/python -c "from sentence_transformers import SentenceTransformer as Model; \
		Model('$(MODEL)').save('$(PREFIX)/model')"
	chmod -R a+rX $(PREFIX)

demo: install
	@exec $(BIN)/dashwarden demo

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	for name in migration estate history chat "chat --lexical" router documents limits faults; do \
		$(BIN)/python -m bench.$$name || exit 1; \
	done

docs: install
	$(BIN)/python -m docs.generate

requirements:
	$(PIN) pyproject.toml --extra dev --output-file requirements.txt
	echo sentence-transformers | $(PIN) - -c requirements.txt --output-file requirements-embeddings.txt \
		--excludes <(echo torch)

# Each older Superset as the source, then as the target.
test-compat: install
	for pair in 4.1.2,6.1.0 6.1.0,4.1.2 5.0.0,6.1.0 6.1.0,5.0.0; do \
		DASHWARDEN_TEST_SUPERSET=$$pair $(BIN)/pytest tests/ops || exit 1; \
	done
