import {
  detailsOf,
  judge,
  judgeOnly,
  ONLY_CHOICES,
  requireCeiling,
  type Only,
} from '@gauntlet/engine';
import type { GateRun } from '@gauntlet/reporters';
import { defineCommand, type Arguments, type Context } from '../command.ts';
import { noteBlindSpots } from '../notices.ts';
import { baseOption, measuringOptions, pathsOption, verboseOption } from '../options.ts';
import { outputOptions, publisher } from '../publish.ts';
import { workspaceFor } from '../workspace.ts';

const options = {
  paths: pathsOption,
  base: baseOption,
  only: {
    type: 'string',
    array: true,
    coerce: parseOnly,
    describe: `Only the parts that need no coverage: ${ONLY_CHOICES.join(', ')}`,
  },
  'allow-loosening': {
    type: 'boolean',
    default: false,
    describe: 'Pass `loosened` and `test` findings. Set it only on the word of a person',
  },
  ...outputOptions,
  ...measuringOptions,
  verbose: verboseOption,
} as const;

export const check = defineCommand({
  usage: 'check [paths..]',
  summary: 'The gate: fail a change that makes anything riskier',
  options,
  async run(args, context) {
    const publish = publisher(args, context);
    const report = await compare('check', args, context);
    return { output: await publish(report), failed: !report.result.summary.pass };
  },
});

export const diff = defineCommand({
  usage: 'diff [paths..]',
  summary: 'Compare every function with the baseline, without failing',
  options,
  async run(args, context) {
    const publish = publisher(args, context);
    return { output: await publish(await compare('diff', args, context)) };
  },
});

async function compare(
  command: GateRun['command'],
  args: Arguments<typeof options>,
  context: Context,
): Promise<GateRun> {
  const workspace = await workspaceFor(args, context);
  const run = { command, folder: workspace.folder, version: context.program.version };
  if (args.only) {
    const report = await judgeOnly(workspace, args.only, args);
    return { ...run, result: report, details: () => [] };
  }
  if (command === 'check') requireCeiling(workspace);
  const { trial, report } = await judge(workspace, args);
  noteBlindSpots(workspace, trial.survey, args.verbose, context);
  return { ...run, result: report, details: () => detailsOf(workspace, trial.survey) };
}

function parseOnly(values: readonly string[]): Only[] {
  return values
    .flatMap((value) => value.split(','))
    .map((word) => {
      const choice = ONLY_CHOICES.find((each) => each === word.trim());
      if (choice) return choice;
      throw new Error(`--only takes ${ONLY_CHOICES.join(', ')}, and is "${word}".`);
    });
}
