# `npm run generate` writes this file, from packages/manual.
name: gauntlet crap-rust
description: Hold every Rust function to the CRAP ceiling.
inputs:
  coverage:
    description: Coverage reports, one on each line. A folder stands for every file in it. If empty, the default reports.
  working-directory:
    description: The folder to run in. The other paths start there.
    default: .
  dir:
    description: The folder to score.
    default: .
  thresholds:
    description: The thresholds file. If empty, `.gauntlet/thresholds.yml`.
  ceiling:
    description: The highest CRAP that passes. It wins over the thresholds file.
  changed-ref:
    description: Score only the files that differ from the merge base with this branch, tag or commit.
  format:
    description: '`text` or `json`.'
    default: text
outputs:
  exit-code:
    description: 0 for a pass, 1 for a failed gate, and 2 for no verdict.
    value: ${{ steps.gate.outputs.exit-code }}
  report:
    description: A file with the scorer's output.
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
        key: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-${{ github.sha }}-${{ github.job }}-crap-rust
        restore-keys: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-
    - name: Run gauntlet
      id: gate
      shell: bash
      env:
        GAUNTLET_HOME: ${{ steps.locate.outputs.home }}
        INPUT_COVERAGE: ${{ inputs.coverage }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_DIR: ${{ inputs.dir }}
        INPUT_THRESHOLDS: ${{ inputs.thresholds }}
        INPUT_CEILING: ${{ inputs.ceiling }}
        INPUT_CHANGED_REF: ${{ inputs.changed-ref }}
        INPUT_FORMAT: ${{ inputs.format }}
      run: node "$GITHUB_ACTION_PATH/../../../packages/action/src/main.js" crap4rs
    - name: Save the cache, whatever the verdict
      if: always() && steps.gate.outputs.installed == 'true' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.locate.outputs.home }}
        key: gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-${{ github.sha }}-${{ github.job }}-crap-rust
