import { byRisk, type FunctionRow } from '@gauntlet/core';
import { detailsOf, scan as scanWorkspace } from '@gauntlet/engine';
import { defineCommand } from '../command.ts';
import { noteBlindSpots } from '../notices.ts';
import {
  gitOption,
  measuringOptions,
  numberOption,
  pathsOption,
  verboseOption,
} from '../options.ts';
import { outputOptions, publisher } from '../publish.ts';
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
    ...outputOptions,
    ...measuringOptions,
    git: gitOption,
    verbose: verboseOption,
  },
  async run(args, context) {
    const publish = publisher(args, context);
    const workspace = await workspaceFor(args, context);
    const { survey, report, context: rows } = await scanWorkspace(workspace, args);
    noteBlindSpots(workspace, survey, args.verbose, context);
    if (report.summary.churn === 'unknown' && workspace.tree.isGit) {
      context.notice(
        'churn is unknown in a shallow clone, and counts as 0. It never decides a verdict.',
      );
    }
    const functions = args.summary ? [] : riskiest(report.functions, args.top, args.minScore);
    const output = await publish({
      command: 'scan',
      result: { ...report, functions },
      screenful: (args.top ?? args.minScore) === undefined ? ROWS_IN_A_TABLE : Infinity,
      folder: workspace.folder,
      version: context.program.version,
      details: () => detailsOf(workspace, survey, rows.commitsOf),
    });
    return { output };
  },
});

/** They stay in source order. */
function riskiest(rows: readonly FunctionRow[], top = 0, minScore = 0): FunctionRow[] {
  const risky = rows.filter(({ risk }) => risk >= minScore);
  if (top === 0) return risky;
  const chosen = new Set(risky.toSorted(byRisk).slice(0, top));
  return risky.filter((row) => chosen.has(row));
}
