# `npm run generate` writes this file, from packages/manual.
name: gauntlet check
description: Fail a change that makes code riskier, and say why on the pull request.
inputs:
  coverage:
    description: Coverage reports, one on each line. A folder stands for every file in it. If empty, the default reports.
  working-directory:
    description: The folder to run in. The other paths start there.
    default: .
  run:
    description: Run the tests with coverage first.
    default: 'false'
  base:
    description: The ref that the change goes into. If empty, the pull request's or merge queue's base, or else the default branch.
  only:
    description: Judge only parts that need no coverage, such as `hatches` or `hatches,tests`.
  typecheck-command:
    description: A bash command, such as `mypy .`. If it fails, the gate fails.
  also:
    description: More reports to write, as one `FORMAT=FILE` on each line.
  approval-label:
    description: The label with which a person passes `loosened` and `test` findings. If empty, none does.
    default: gauntlet-approved
  comment:
    description: Keep one comment on the pull request up to date.
    default: 'true'
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}
  comment-author:
    description: The token's login. Only its comments are edited.
    default: github-actions[bot]
outputs:
  exit-code:
    description: 0 for a pass, 1 for a failed gate, and 2 for no verdict.
    value: ${{ steps.gate.outputs.exit-code }}
  report:
    description: A file with the result as JSON.
    value: ${{ steps.gate.outputs.report }}
runs:
  using: composite
  steps:
    - name: Name the cache
      id: locate
      shell: bash
      run: node "$GITHUB_ACTION_PATH/../../../packages/action/src/main.js" locate
    - name: Restore the cache
      id: restore
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.locate.outputs.home }}
        key: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-${{ github.sha }}-${{ github.job }}-check
        restore-keys: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-
    - name: Run gauntlet
      id: gate
      shell: bash
      env:
        GAUNTLET_HOME: ${{ steps.locate.outputs.home }}
        INPUT_COVERAGE: ${{ inputs.coverage }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_RUN: ${{ inputs.run }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_TYPECHECK_COMMAND: ${{ inputs.typecheck-command }}
        INPUT_ALSO: ${{ inputs.also }}
        INPUT_APPROVAL_LABEL: ${{ inputs.approval-label }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_COMMENT_AUTHOR: ${{ inputs.comment-author }}
      run: node "$GITHUB_ACTION_PATH/../../../packages/action/src/main.js" check
    - name: Save the cache, whatever the verdict
      if: always() && steps.gate.outputs.installed == 'true' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.locate.outputs.home }}
        key: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-${{ github.sha }}-${{ github.job }}-check
