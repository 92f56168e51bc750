# Copy beside your Makefile, and end that with `include gauntlet.mk`.
# make exits 2 for any failure. Where exit 1 must be told from exit 2, call gauntlet itself.

GAUNTLET ?= gauntlet

.PHONY: gauntlet-check gauntlet-hatches gauntlet-scan gauntlet-baseline

gauntlet-check: ## Run the tests, and fail if the change makes anything riskier
	$(GAUNTLET) check --run

gauntlet-hatches: ## Fail on a new escape hatch, without running the tests
	$(GAUNTLET) check --only hatches

gauntlet-scan: ## Run the tests, and list the riskiest functions
	$(GAUNTLET) scan --run

gauntlet-baseline: ## Run the tests, and lock in what has improved
	$(GAUNTLET) baseline --run
