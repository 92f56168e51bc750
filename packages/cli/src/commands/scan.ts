import { byRisk, type FunctionRow } from '@gauntlet/core';
import { scan as scanWorkspace } from '@gauntlet/engine';
import { json, paintFor, scanTable } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { noteBlindSpots } from '../notices.ts';
import {
  gitOption,
  measuringOptions,
  numberOption,
  pathsOption,
  tableOrJsonOption,
  verboseOption,
} from '../options.ts';
import { workspaceFor } from '../workspace.ts';

/** A screenful. Formats for programs list everything. */
const ROWS_IN_A_TABLE = 20;

export const scan = defineCommand({
  usage: 'scan [paths..]',
  summary: 'Rank every function by risk',
  options: {
    paths: pathsOption,
    top: numberOption(
      'top',
      `Show only the N riskiest, or all with 0. A table shows ${ROWS_IN_A_TABLE}`,
      0,
    ),
    'min-score': numberOption('min-score', 'Show only functions with at least this risk', 0),
    summary: { type: 'boolean', default: false, describe: 'Show only the totals' },
    format: tableOrJsonOption,
    ...measuringOptions,
    git: gitOption,
    verbose: verboseOption,
  },
  async run(args, context) {
    const workspace = await workspaceFor(args, context);
    const { survey, report } = await scanWorkspace(workspace, args);
    noteBlindSpots(workspace, survey, args.verbose, context);
    if (report.summary.churn === 'unknown' && workspace.tree.isGit) {
      context.notice(
        'churn is unknown in a shallow clone, and counts as 0. It never decides a verdict.',
      );
    }
    const isTable = args.format !== 'json';
    const top = args.top ?? (isTable && args.minScore === undefined ? ROWS_IN_A_TABLE : 0);
    const shown = {
      ...report,
      functions: args.summary ? [] : riskiest(report.functions, top, args.minScore),
    };
    return {
      output: isTable
        ? scanTable(shown, paintFor(context.terminal.hasColour === true))
        : json(shown),
    };
  },
});

/** They stay in source order. */
function riskiest(rows: readonly FunctionRow[], top: number, minScore = 0): FunctionRow[] {
  const risky = rows.filter(({ risk }) => risk >= minScore);
  if (top === 0) return risky;
  const chosen = new Set(risky.toSorted(byRisk).slice(0, top));
  return risky.filter((row) => chosen.has(row));
}
