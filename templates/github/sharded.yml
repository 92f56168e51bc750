# Copy to .github/workflows/. Fill in GAUNTLET_OWNER/GAUNTLET_NAME and GAUNTLET_COMMIT.
# The test steps are for vitest. Any tool will do, if each shard uploads its own report.
name: gauntlet

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - run: npx --no -- vitest run --coverage.enabled --coverage.reporter=json --shard="$SHARD"
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v5
        with:
          name: coverage-${{ matrix.shard }}
          path: coverage/coverage-final.json
          if-no-files-found: error

  gauntlet:
    needs: test
    # Without this, a failed shard would skip the job, and GitHub counts that as a pass.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      # After a failed shard nothing is downloaded, so the gate reports an error and not a verdict.
      - uses: actions/download-artifact@v5
        if: needs.test.result == 'success'
        with:
          pattern: coverage-*
          path: ${{ runner.temp }}/shards
      - uses: GAUNTLET_OWNER/GAUNTLET_NAME/.github/actions/check@GAUNTLET_COMMIT
        with:
          coverage: ${{ runner.temp }}/shards
