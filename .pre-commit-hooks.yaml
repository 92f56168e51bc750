# Both hooks judge the whole change against its merge base, so they take no file names.
- id: gauntlet-hatches
  name: gauntlet (escape hatches)
  description: Fails on a new suppression, `any`, or skipped or focused test. Runs no tests.
  entry: gauntlet check --only hatches
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0

- id: gauntlet-check
  name: gauntlet (the whole gate)
  description: Runs the tests with coverage, and fails a change that makes anything riskier.
  entry: gauntlet check --run
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-push]
  minimum_pre_commit_version: 3.2.0
