# Copy to .github/workflows/. Fill in GAUNTLET_OWNER/GAUNTLET_NAME and GAUNTLET_COMMIT.
name: gauntlet

on:
  pull_request:
    # The last two let the approval label take effect.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

# An older run must not overwrite a newer run's comment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gauntlet:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5

      # Install your toolchain, your dependencies and the coverage tool here.

      - uses: GAUNTLET_OWNER/GAUNTLET_NAME/.github/actions/check@GAUNTLET_COMMIT
        with:
          run: true
