name: ci

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    name: .ci/${{ matrix.script }} on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        script: [run]
        node: [20, 22, 24]
        include:
          - { script: full, node: 24 }
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          # The scripts fetch the pinned pnpm themselves.
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: ~/.cache/gauntlet-toolchains
          key: toolchains-${{ matrix.script }}-${{ hashFiles('scripts/toolchains.sh') }}
      - run: .ci/"$SCRIPT"
        env:
          SCRIPT: ${{ matrix.script }}
