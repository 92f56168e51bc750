import type { CheckReport, DiffReport } from '@gauntlet/core';
import { judge, requireCeiling } from '@gauntlet/engine';
import { checkTable, diffTable, json, paintFor } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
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
    const workspace = await workspaceFor(args, context);
    requireCeiling(workspace);
    const { trial, report } = await judge(workspace, args);
    noteBlindSpots(workspace, trial.survey, args.verbose, context);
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
    const workspace = await workspaceFor(args, context);
    const { trial, report } = await judge(workspace, args);
    noteBlindSpots(workspace, trial.survey, args.verbose, context);
    const paint = paintFor(context.terminal.hasColour === true);
    return { output: args.format === 'json' ? json(report) : diffTable(report, paint) };
  },
});

function withoutChanges({ ceiling, base, findings, unrecorded, summary }: DiffReport): CheckReport {
  return { ceiling, base, findings, unrecorded, summary };
}
