# Copy to .github/workflows/. Fill in GAUNTLET_CLONE_URL and GAUNTLET_COMMIT.
# It locks in each improvement that reaches main. `gauntlet baseline` can only tighten.
# Where main is protected, check out with the token of an app that may push to it.
name: tighten the baseline

on:
  push:
    branches: [main]

permissions:
  contents: write

concurrency:
  group: ${{ github.workflow }}
  cancel-in-progress: true

jobs:
  tighten:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0

      # Install your toolchain, your dependencies and the coverage tool here.

      - name: Install gauntlet
        env:
          GAUNTLET_REPO: GAUNTLET_CLONE_URL
          GAUNTLET_REF: GAUNTLET_COMMIT
        run: |
          git clone --quiet "$GAUNTLET_REPO" "$RUNNER_TEMP/gauntlet"
          npm install --global "git+file://$RUNNER_TEMP/gauntlet#$GAUNTLET_REF"

      - name: Tighten and push
        run: |
          gauntlet baseline --run
          git diff --quiet -- .gauntlet && exit
          git -c user.name=gauntlet -c user.email=gauntlet@example.invalid \
            commit --message 'Tighten the baseline' -- .gauntlet
          git push
