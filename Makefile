SHELL := bash
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
TORCH := torch==2.13.0
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
PYTEST := pytest --numprocesses 2 --dist loadfile
MODEL := sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

.PHONY: install demo test lint bench docs runtime requirements
.PHONY: test-compat test-postgresql test-mariadb test-lowest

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
	$(BIN)/$(PYTEST)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	for name in migration "migration --production" estate history chat "chat --lexical" \
		sends commands assets_page usage router vouching "tasks --scripted" documents limits faults access \
		chart_data repair variants warehouse watch; do \
		$(BIN)/python -m bench.$$name || exit 1; \
	done
	$(if $(DBT_HISTORY),$(BIN)/python -m bench.dbt_history $(DBT_HISTORY))

docs: install
	$(BIN)/python -m docs.generate

requirements:
	$(PIN) pyproject.toml --extra dev --output-file requirements.txt
	echo sentence-transformers | $(PIN) - -c requirements.txt --output-file requirements-embeddings.txt \
		--excludes <(echo torch)

# The tests that bear on Superset's version and engine. TESTS=... takes their place in any target.
OUR_OWN_LOGIC := drift failures git manual plans protection seeded_faults superset_7
WRITES := tests/ops/adapter/test_reader_and_writer.py tests/ops/changes \
	$(OUR_OWN_LOGIC:%=--ignore=tests/ops/changes/test_%.py)
READS := $(addprefix tests/ops/,adapter/test_client.py test_dashboards.py test_mappings.py) \
	$(addprefix tests/tools/test_,checks.py data.py lineage.py)
SET_UPS := $(addprefix tests/ops/adapter/test_,client_deployments.py unusual_supersets.py)
OLDER := 4.1.2 5.0.0 6.0.0

test-compat: install
	$(MAKE) --keep-going $(OLDER:%=test-from-%) $(OLDER:%=test-to-%) \
		test-postgresql test-mariadb test-lowest

test-from-%: install
	DASHWARDEN_TEST_SUPERSET=$*,6.1.0 $(BIN)/$(PYTEST) $(or $(TESTS),$(WRITES) $(READS) $(SET_UPS))

test-to-%: install
	DASHWARDEN_TEST_SUPERSET=6.1.0,$* $(BIN)/$(PYTEST) $(or $(TESTS),$(WRITES))

test-postgresql test-mariadb: test-%: install
	DASHWARDEN_TEST_ENGINE=$* $(BIN)/$(PYTEST) \
		$(or $(TESTS),$(WRITES) $(READS) tests/sandbox/test_contents.py)

# Each dependency at its floor in pyproject.toml, and the test tools at their newest. Old releases
# use what their own dependencies have since deprecated, which is no fault of ours.
LOWEST := .venv/lowest
test-lowest: install
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct -r pyproject.toml
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(LOWEST) -e '.[dev]'
	$(LOWEST)/bin/$(PYTEST) -W ignore::DeprecationWarning \
		$(or $(TESTS),--ignore=tests/ops/changes --ignore=tests/sandbox \
		$(SET_UPS:%=--ignore=%) --ignore=tests/ops/test_postgresql.py)
