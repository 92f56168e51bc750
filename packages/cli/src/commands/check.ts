import type { CheckReport, DiffReport } from '@gauntlet/core';
import {
  judge,
  judgeOnly,
  ONLY_CHOICES,
  requireCeiling,
  type Only,
  type Workspace,
} from '@gauntlet/engine';
import { checkTable, diffTable, json, paintFor } from '@gauntlet/reporters';
import { defineCommand, type Arguments, type Context } from '../command.ts';
import { noteBlindSpots } from '../notices.ts';
import {
  baseOption,
  measuringOptions,
  pathsOption,
  tableOrJsonOption,
  verboseOption,
} from '../options.ts';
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
  format: tableOrJsonOption,
  ...measuringOptions,
  verbose: verboseOption,
} as const;

export const check = defineCommand({
  usage: 'check [paths..]',
  summary: 'The gate: fail a change that makes anything riskier',
  options,
  async run(args, context) {
    const report = await compare(args, context, requireCeiling);
    const paint = paintFor(context.terminal.hasColour === true);
    const output =
      args.format === 'json' ? json(withoutChanges(report)) : checkTable(report, paint);
    return { output, failed: !report.summary.pass };
  },
});

export const diff = defineCommand({
  usage: 'diff [paths..]',
  summary: 'Compare every function with the baseline, without failing',
  options,
  async run(args, context) {
    const report = await compare(args, context);
    const paint = paintFor(context.terminal.hasColour === true);
    return { output: args.format === 'json' ? json(report) : diffTable(report, paint) };
  },
});

async function compare(
  args: Arguments<typeof options>,
  context: Context,
  precondition?: (workspace: Workspace) => void,
): Promise<DiffReport> {
  const workspace = await workspaceFor(args, context);
  if (args.only) return judgeOnly(workspace, args.only, args);
  precondition?.(workspace);
  const { trial, report } = await judge(workspace, args);
  noteBlindSpots(workspace, trial.survey, args.verbose, context);
  return report;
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

function withoutChanges({ ceiling, base, findings, unrecorded, summary }: DiffReport): CheckReport {
  return { ceiling, base, findings, unrecorded, summary };
}
