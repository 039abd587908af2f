PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint mutants bench reports check-reports

demo: .venv/installed
	$(BIN)/tacbench run experiment=ablations

test: .venv/installed-dev
	-$(BIN)/python -m tests.scoring.rouge.perl_oracle
	$(BIN)/pytest -n auto --maxprocesses 4

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

mutants: .venv/installed-mutants
	$(BIN)/python -m tests.mutants $(SEED)

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks

reports: .venv/installed
	$(BIN)/python reports/make.py $(REPORTS)

check-reports: .venv/installed
	$(BIN)/python reports/make.py --check $(REPORTS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

# .venv/installed-NAME stands for the extra of that name.
.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@ .venv/installed
