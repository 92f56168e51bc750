import { adapters } from '@gauntlet/cli';
import { code, table } from '../markdown.ts';
import type { Generator } from '../render.ts';
import { generatedYaml } from '../yaml.ts';
import { CHECK_INPUTS, SCORER_INPUTS, type Inputs } from './action-inputs.ts';

interface Action {
  readonly folder: string;
  readonly description: string;
  /** The argument of the actions' program. */
  readonly step: string;
  readonly inputs: Inputs;
  readonly report: string;
}

const ACTIONS: readonly Action[] = [
  {
    folder: 'check',
    description: 'Fail a change that makes code riskier, and say why on the pull request.',
    step: 'check',
    inputs: CHECK_INPUTS,
    report: 'A file with the result as JSON.',
  },
  ...adapters.map(({ id, name, scorer }) => ({
    folder: `crap-${id}`,
    description: `Hold every ${name} function to the CRAP ceiling.`,
    step: scorer,
    inputs: SCORER_INPUTS,
    report: "A file with the scorer's output.",
  })),
];

const PROGRAM = 'node "$GITHUB_ACTION_PATH/../../../packages/action/src/main.js"';
const HOME = '${{ steps.locate.outputs.home }}';
const KEY_PREFIX = 'gauntlet-${{ runner.os }}-${{ steps.locate.outputs.build }}-';

/**
 * An action cannot call another by a path in its own repository, so the steps that they share are
 * written into each.
 */
export const actions: readonly Generator[] = ACTIONS.map((action) => ({
  file: `.github/actions/${action.folder}/action.yml`,
  content: () => generatedYaml(definitionOf(action)),
}));

export const actionInputs: Generator = {
  file: 'docs/ci.md',
  regions: {
    'check-inputs': () => inputTable(CHECK_INPUTS),
    'scorer-inputs': () => inputTable(SCORER_INPUTS),
  },
};

function definitionOf(action: Action): object {
  return {
    name: `gauntlet ${action.folder}`,
    description: action.description,
    inputs: action.inputs,
    outputs: {
      'exit-code': {
        description: '0 for a pass, 1 for a failed gate, and 2 for no verdict.',
        value: '${{ steps.gate.outputs.exit-code }}',
      },
      report: { description: action.report, value: '${{ steps.gate.outputs.report }}' },
    },
    runs: { using: 'composite', steps: stepsOf(action) },
  };
}

function stepsOf({ folder, step, inputs }: Action): object[] {
  const cache = { path: HOME, key: `${KEY_PREFIX}\${{ github.sha }}-\${{ github.job }}-${folder}` };
  const variables = Object.keys(inputs).map((name): [string, string] => [
    `INPUT_${name.toUpperCase().replaceAll('-', '_')}`,
    `\${{ inputs.${name} }}`,
  ]);
  return [
    { name: 'Name the cache', id: 'locate', shell: 'bash', run: `${PROGRAM} locate` },
    {
      name: 'Restore the cache',
      id: 'restore',
      uses: 'actions/cache/restore@v5',
      with: { ...cache, 'restore-keys': KEY_PREFIX },
    },
    {
      name: 'Run gauntlet',
      id: 'gate',
      shell: 'bash',
      env: { GAUNTLET_HOME: HOME, ...Object.fromEntries(variables) },
      run: `${PROGRAM} ${step}`,
    },
    {
      name: 'Save the cache, whatever the verdict',
      if: "always() && steps.gate.outputs.installed == 'true' && steps.restore.outputs.cache-hit != 'true'",
      uses: 'actions/cache/save@v5',
      with: cache,
    },
  ];
}

function inputTable(inputs: Inputs): string {
  return table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [
      code(name),
      input.default === undefined ? '' : code(input.default),
      input.description,
    ]),
  );
}
