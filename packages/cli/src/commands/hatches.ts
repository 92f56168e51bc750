import { listHatches } from '@gauntlet/engine';
import { hatchesTable, json, paintFor } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { cacheOption, pathsOption, tableOrJsonOption } from '../options.ts';
import { workspaceFor } from '../workspace.ts';

export const hatches = defineCommand({
  usage: 'hatches [paths..]',
  summary: 'List the escape hatches from types, lint, coverage and tests',
  options: { paths: pathsOption, format: tableOrJsonOption, cache: cacheOption },
  async run(args, context) {
    const report = await listHatches(await workspaceFor(args, context), args.paths);
    const paint = paintFor(context.terminal.hasColour === true);
    return { output: args.format === 'json' ? json(report) : hatchesTable(report, paint) };
  },
});
