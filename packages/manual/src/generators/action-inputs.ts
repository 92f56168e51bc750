export interface Input {
  readonly description: string;
  readonly default?: string;
}

export type Inputs = Readonly<Record<string, Input>>;

const SHARED: Inputs = {
  coverage: {
    description:
      'Coverage reports, one on each line. A folder stands for every file in it. If empty, the default reports.',
  },
  'working-directory': {
    description: 'The folder to run in. The other paths start there.',
    default: '.',
  },
};

export const SCORER_INPUTS: Inputs = {
  ...SHARED,
  dir: { description: 'The folder to score.', default: '.' },
  thresholds: { description: 'The thresholds file. If empty, `.gauntlet/thresholds.yml`.' },
  ceiling: { description: 'The highest CRAP that passes. It wins over the thresholds file.' },
  'changed-ref': {
    description:
      'Score only the files that differ from the merge base with this branch, tag or commit.',
  },
  format: { description: '`text` or `json`.', default: 'text' },
};

export const CHECK_INPUTS: Inputs = {
  ...SHARED,
  run: { description: 'Run the tests with coverage first.', default: 'false' },
  base: {
    description:
      "The ref that the change goes into. If empty, the pull request's or merge queue's base, or else the default branch.",
  },
  only: {
    description: 'Judge only parts that need no coverage, such as `hatches` or `hatches,tests`.',
  },
  'typecheck-command': {
    description: 'A bash command, such as `mypy .`. If it fails, the gate fails.',
  },
  also: { description: 'More reports to write, as one `FORMAT=FILE` on each line.' },
  'approval-label': {
    description:
      'The label with which a person passes `loosened` and `test` findings. If empty, none does.',
    default: 'gauntlet-approved',
  },
  comment: { description: 'Keep one comment on the pull request up to date.', default: 'true' },
  token: { description: 'The token that writes the comment.', default: '${{ github.token }}' },
  'comment-author': {
    description: "The token's login. Only its comments are edited.",
    default: 'github-actions[bot]',
  },
};
