# Add to .pre-commit-config.yaml. Fill in GAUNTLET_CLONE_URL and GAUNTLET_COMMIT.
default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: GAUNTLET_CLONE_URL
    rev: GAUNTLET_COMMIT
    hooks:
      - id: gauntlet-hatches
      - id: gauntlet-check
