# How to install and run gauntlet, for programs and coding agents. SKILL.md gives the order.
# $GAUNTLET_REPO is the URL or path that you cloned this repository from.
# In a project's folder, take the setup whose `when` fits. Run its `install` if its `probe` fails.
# `npm run generate` writes this file, from packages/manual.
install: clone=$(mktemp -d) && git clone --quiet "${GAUNTLET_REPO:?}" "$clone" && npm install --global "git+file://$clone"
gate:
  init: gauntlet init
  check: gauntlet check
exit_codes:
  '0': The gate passed, or the command did its job.
  '1': The gate failed. Only `hook` also gives it for an error, because to an agent 2 is a block.
  '2': There is no verdict. The message on stderr names the cause and the fix.
languages:
  go:
    name: Go
    detect:
      - '**/go.mod'
    sources:
      - '**/*.go'
    setups:
      - when: go test runs the tests (the install is for Debian or Ubuntu)
        probe: go version
        install: sudo apt-get install --yes golang-go
        coverage_command: go test -coverprofile=coverage.out ./...
    default_report: coverage.out
    format: Go cover profile
    also_reads:
      - lcov
    score_command: crap4go
    flags:
      --dir: 'The folder to score. Default: `.`.'
      --coverage: 'A coverage report. Repeat it to merge several. Default: coverage.out. Also --profile.'
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --ceiling: The highest CRAP that passes. Wins over the file.
      --changed: Score only files that differ from the merge base with this ref.
      --format: 'The output format. One of text, json. Default: `text`.'
      --exclude: A glob of files to leave out. Repeatable.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  python:
    name: Python
    detect:
      - '**/pyproject.toml'
      - '**/setup.py'
      - '**/setup.cfg'
      - '**/requirements.txt'
      - '**/Pipfile'
    sources:
      - '**/*.py'
    setups:
      - when: pytest runs the tests, and the project's virtual environment is active
        probe: python3 -c "import coverage, pytest"
        install: python3 -m pip install coverage pytest
        coverage_command: coverage run --branch --source=. -m pytest && coverage xml --fail-under=0 -o coverage.xml
    default_report: coverage.xml
    format: Cobertura
    also_reads:
      - coverage.py JSON
      - lcov
    score_command: crap4py
    flags:
      --dir: 'The folder to score. Default: `.`.'
      --coverage: 'A coverage report. Repeat it to merge several. Default: coverage.xml.'
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --ceiling: The highest CRAP that passes. Wins over the file.
      --changed: Score only files that differ from the merge base with this ref.
      --format: 'The output format. One of text, json. Default: `text`.'
      --exclude: A glob of files to leave out. Repeatable.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  rust:
    name: Rust
    detect:
      - '**/Cargo.toml'
    sources:
      - '**/*.rs'
    setups:
      - when: rustup manages the toolchain
        probe: cargo llvm-cov --version
        install: rustup component add llvm-tools-preview && cargo install --locked cargo-llvm-cov
        coverage_command: cargo llvm-cov --workspace --json --output-path target/llvm-cov.json
    default_report: target/llvm-cov.json
    format: llvm-cov JSON
    also_reads:
      - lcov
      - Cobertura
    score_command: crap4rs
    flags:
      --dir: 'The folder to score. Default: `.`.'
      --coverage: 'A coverage report. Repeat it to merge several. Default: target/llvm-cov.json. Also --coverage-json.'
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --ceiling: The highest CRAP that passes. Wins over the file.
      --changed: Score only files that differ from the merge base with this ref.
      --format: 'The output format. One of text, json. Default: `text`.'
      --exclude: A glob of files to leave out. Repeatable.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  typescript:
    name: TypeScript
    detect:
      - '**/package.json'
    sources:
      - '**/*.ts'
      - '**/*.mts'
      - '**/*.cts'
      - '**/*.tsx'
      - '**/*.js'
      - '**/*.jsx'
      - '**/*.mjs'
      - '**/*.cjs'
    setups:
      - when: vitest runs the tests
        probe: npm ls @vitest/coverage-v8 || npm ls @vitest/coverage-istanbul
        install: npm install && npm install --save-dev --save-exact "@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")"
        coverage_command: npx --no -- vitest run --coverage.enabled --coverage.reporter=json
      - when: jest runs the tests
        probe: npm ls jest
        install: npm install
        coverage_command: npx --no -- jest --coverage --coverageReporters=json
      - when: '`npm test` starts any other runner'
        probe: npm ls c8
        install: npm install --save-dev c8
        coverage_command: npx --no -- c8 --reporter=json npm test
    default_report: coverage/coverage-final.json
    format: istanbul JSON
    also_reads:
      - lcov
      - Cobertura
      - Clover
    score_command: crap4ts
    flags:
      --dir: 'The folder to score. Default: `.`.'
      --coverage: 'A coverage report. Repeat it to merge several. Default: coverage/coverage-final.json.'
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --ceiling: The highest CRAP that passes. Wins over the file.
      --changed: Score only files that differ from the merge base with this ref.
      --format: 'The output format. One of text, json. Default: `text`.'
      --exclude: A glob of files to leave out. Repeatable.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  php:
    name: PHP
    detect:
      - '**/composer.json'
      - '**/phpunit.xml'
      - '**/phpunit.xml.dist'
      - '**/phpunit.dist.xml'
    sources:
      - '**/*.php'
    setups:
      - when: Composer installs PHPUnit, and PHP has PCOV, or Xdebug with XDEBUG_MODE=coverage
        probe: vendor/bin/phpunit --version
        install: composer install
        coverage_command: vendor/bin/phpunit --coverage-clover coverage.xml
      - when: the project has no PHPUnit of its own, on Debian or Ubuntu
        probe: phpunit --version && php --ri pcov
        install: sudo apt-get install --yes phpunit php-pcov
        coverage_command: phpunit --coverage-clover coverage.xml
    default_report: coverage.xml
    format: Clover
    also_reads:
      - Cobertura
    score_command: crap4php
    flags:
      --dir: 'The folder to score. Default: `.`.'
      --coverage: 'A coverage report. Repeat it to merge several. Default: coverage.xml.'
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --ceiling: The highest CRAP that passes. Wins over the file.
      --changed: Score only files that differ from the merge base with this ref.
      --format: 'The output format. One of text, json. Default: `text`.'
      --exclude: A glob of files to leave out. Repeatable.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
commands:
  init:
    usage: gauntlet init
    summary: 'Start the gate: measure, and write the thresholds, config and baseline'
    flags:
      --crap-ceiling: Write this ceiling. Alone, it measures nothing.
      --force: Overwrite the thresholds and the baseline.
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --format: 'The output format. One of table, json, text. Default: `table`.'
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
  check:
    usage: gauntlet check [paths..]
    summary: 'The gate: fail a change that makes anything riskier'
    flags:
      --base: "The ref that the change goes into. Default: the pull request's base, or the default branch."
      --only: 'Only the parts that need no coverage: hatches, tests, any, type-suppression, lint-suppression, coverage-ignore, skip, focus. Repeatable.'
      --allow-loosening: Pass `loosened` and `test` findings. Set it only on the word of a person.
      --format: 'The output format. One of table, json, markdown, pr-comment, github, sarif, gitlab, html, agent, text. Default: `table`.'
      --output: Write it to this file instead.
      --also: Write another format to a file too, as FORMAT=FILE. Repeat it for more.
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  diff:
    usage: gauntlet diff [paths..]
    summary: Compare every function with the baseline, without failing
    flags:
      --base: "The ref that the change goes into. Default: the pull request's base, or the default branch."
      --only: 'Only the parts that need no coverage: hatches, tests, any, type-suppression, lint-suppression, coverage-ignore, skip, focus. Repeatable.'
      --allow-loosening: Pass `loosened` and `test` findings. Set it only on the word of a person.
      --format: 'The output format. One of table, json, markdown, pr-comment, github, sarif, gitlab, html, agent, text. Default: `table`.'
      --output: Write it to this file instead.
      --also: Write another format to a file too, as FORMAT=FILE. Repeat it for more.
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --verbose: Say which files were left out and why, and which functions have no data.
  scan:
    usage: gauntlet scan [paths..]
    summary: Rank every function by risk
    flags:
      --top: Show only the N riskiest, or all with 0. A table shows 20.
      --min-score: Show only functions with at least this risk.
      --summary: Show only the totals.
      --format: 'The output format. One of table, json, markdown, pr-comment, github, sarif, gitlab, html, agent, text. Default: `table`.'
      --output: Write it to this file instead.
      --also: Write another format to a file too, as FORMAT=FILE. Repeat it for more.
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --git: Read churn from the history. --no-git skips it.
      --verbose: Say which files were left out and why, and which functions have no data.
  explain:
    usage: gauntlet explain <target>
    summary: Break down one function's score, beside its source
    flags:
      --format: 'The output format. One of table, json, text. Default: `table`.'
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
      --git: Read churn from the history. --no-git skips it.
  hatches:
    usage: gauntlet hatches [paths..]
    summary: List the escape hatches from types, lint, coverage and tests
    flags:
      --format: 'The output format. One of table, json, text. Default: `table`.'
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
  audit:
    usage: gauntlet audit [targets..]
    summary: Grade code or a commit range by complexity, CRAP and mutation testing
    flags:
      --mutants: How many mutants may run. The default is 100.
      --time: How long it may take, such as 90s. The default is 10m.
      --seed: Picks the order of the mutants in a function. The default is 0.
      --shard: Run only part I/N of the mutants.
      --jobs: Mutants at a time. The default is one a core, up to 4.
      --test-command: Runs the tests, in the project's folder.
      --timeout-slack: What a mutant has beyond three times the clean run. The default is 5s.
      --compare: The JSON of an earlier audit, to set beside this one.
      --mutation-report: Results in Stryker's schema, in place of a run. Repeat it to merge shards.
      --write-mutation-report: Also write the results in Stryker's schema.
      --format: 'The output format. One of table, json, markdown, html, text. Default: `table`.'
      --output: Write it to this file instead.
      --also: Write another format to a file too, as FORMAT=FILE. Repeat it for more.
      --top: Rows in a table, or all with 0. The default is 20.
      --coverage: A coverage report. Repeat it to merge several.
      --run: Measure coverage first, in a private copy.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
  baseline:
    usage: gauntlet baseline [paths..]
    summary: Create the baseline, or tighten it to what the code is now
    flags:
      --base: "The ref that the change goes into. Default: the pull request's base, or the default branch."
      --format: 'The output format. One of table, json, text. Default: `table`.'
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
  accept:
    usage: gauntlet accept [target]
    summary: Loosen the baseline for one function, with a reason
    flags:
      --all: Measure everything again.
      --reason: Why. Reviewers see it beside the finding. Required.
      --format: 'The output format. One of table, json, text. Default: `table`.'
      --coverage: A coverage report. Repeat it to merge several.
      --run: Run the tests with coverage first.
      --cache: Reuse what earlier runs parsed. --no-cache turns it off.
  ratchet:
    usage: gauntlet ratchet
    summary: Tighten a threshold. A looser value is refused
    flags:
      --metric: A metric in the thresholds file. Required.
      --value: The new limit, or the measured value. Required.
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --format: 'The output format. One of text, json. Default: `text`.'
  verify:
    usage: gauntlet verify
    summary: Test a measured value against a threshold
    flags:
      --metric: A metric in the thresholds file. Required.
      --value: The new limit, or the measured value. Required.
      --thresholds: 'The thresholds file. Default: .gauntlet/thresholds.yml. Also --ceiling-file.'
      --format: 'The output format. One of text, json. Default: `text`.'
  config:
    usage: gauntlet config <action>
    summary: Check the config (`validate`), or print it with its defaults (`show`)
    flags:
      --format: 'The output format. One of table, json, text. Default: `table`.'
  hook:
    usage: gauntlet hook [action]
    summary: The gate inside a coding agent's loop. `hook install` sets it up
    flags:
      --agent: 'The agent to install for. One of claude, codex. Default: those with a folder in the project, or else all.'
json_keys:
  scorers:
    - ceiling
    - functions[] {file, line, func, complexity, coverage, crap, pass}
    - summary {total, failing, max_crap}
  check:
    - ceiling
    - base
    - findings[] {kind, file, line, func, before, after, reason, fix, allowed}
    - unrecorded[] {file, line, func, hatch}
    - summary {pass, total, findings, allowed, hatches_added, hatches_removed, regressed, component_regressed, improved, new, removed, moved, unchanged}
  diff:
    - ceiling
    - base
    - findings[] {kind, file, line, func, before, after, reason, fix, allowed}
    - unrecorded[] {file, line, func, hatch}
    - summary {pass, total, findings, allowed, hatches_added, hatches_removed, regressed, component_regressed, improved, new, removed, moved, unchanged}
    - changes[] {status, file, line, func, before, after, cognitive}
  scan:
    - ceiling
    - functions[] {file, line, func, complexity, coverage, crap, pass, language, end_line, cognitive, branch_coverage, coverage_status, public, risk, severity, components, uncovered_lines, allowed}
    - summary {total, failing, max_crap, coverage, missing, unmeasured, severity, churn}
    - groups[] {name, total, failing, max_crap, coverage, missing, unmeasured, severity}
    - projects[] {dir, language, reports}
    - left_out[] {file, reason}
  explain:
    - ceiling
    - function {file, line, func, complexity, coverage, crap, pass, language, end_line, cognitive, branch_coverage, coverage_status, public, risk, severity, components, uncovered_lines, allowed}
    - weights {coverage_gap, structural_complexity, branch_gap, churn, public_surface, sprawl}
    - commits
    - fix
    - origins[] {report, format, listed_as}
    - source[] {line, text, coverage, branch_points, untested_branches}
  hatches:
    - hatches[] {kind, file, line, text, func}
    - summary {total, any, type-suppression, lint-suppression, coverage-ignore, skip, focus}
  audit:
    - ceiling
    - range
    - budget
    - functions[] {file, line, end_line, func, language, complexity, cognitive, coverage, coverage_status, crap, pass, mutation, fingerprint, change, before}
    - removed[] {file, line, end_line, func, language, complexity, cognitive, coverage, coverage_status, crap, pass, mutation, fingerprint}
    - mutants[] {file, line, column, func, operator, status, original, replacement, diff, check}
    - not_mutated[] {file, line, func, reason, mutants}
    - floors[] {metric, floor, value, met}
    - summary {total, failing, max_crap, max_complexity, max_cognitive, coverage, mutation}
    - before
finding_kinds:
  - over_ceiling
  - under_floor
  - new
  - regressed
  - component_regressed
  - hatch
  - test
  - loosened
