PYTHON ?= python3
BIN := .venv/bin

.PHONY: cards test test-oldest test-windows lint lint-scripts pictures references benchmark fuzz

cards: .venv/.cardforge
	$(BIN)/cardforge build --sample --compare -o output

# Compiled first, since some tests start the command many times, and Python may be set not to keep bytecode.
test: .venv/.test
	$(BIN)/python -m compileall -q cardforge
	$(BIN)/pytest -n auto --dist worksteal

test-oldest:
	$(PYTHON) -m venv --clear .venv/oldest
	.venv/oldest/bin/python -m pip install --quiet --disable-pip-version-check -e '.[test]' \
		$$(sed -n 's/^ *"\(.*\)>=\(.*\)",$$/\1==\2/p' pyproject.toml)
	.venv/oldest/bin/pytest -n auto

test-windows: .venv/.cardforge
	tools/test_windows.sh

lint: .venv/.lint lint-scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/find_cycles.py

lint-scripts: node_modules/.package-lock.json
	node_modules/.bin/biome ci --error-on-warnings --no-errors-on-unmatched
	node_modules/.bin/tsc

pictures: .venv/.test
	$(BIN)/python tools/make_pictures.py

references: .venv/.test
	RENEW_REFERENCES=1 $(BIN)/pytest tests/layout/test_look.py

benchmark: .venv/.test
	$(BIN)/python benchmarks/run.py

fuzz: .venv/.test
	$(BIN)/python tools/fuzz.py

.venv/.cardforge: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/.test .venv/.lint: .venv/.%: .venv/.cardforge
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
