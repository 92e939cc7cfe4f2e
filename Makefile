PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test lint test-compat

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$$(grep '^uv==' requirements.txt)"
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv -r requirements.txt -e .
	touch $@

demo: install
	@exec $(BIN)/dashwarden demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each older Superset as the source, then as the target.
test-compat: install
	for pair in 4.1.2,6.1.0 6.1.0,4.1.2 5.0.0,6.1.0 6.1.0,5.0.0; do \
		DASHWARDEN_TEST_SUPERSET=$$pair $(BIN)/pytest tests/ops || exit 1; \
	done
