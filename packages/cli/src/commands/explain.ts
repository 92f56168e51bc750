import { existsSync } from 'node:fs';
import { GauntletError } from '@gauntlet/core';
import { explain as explainFunction, targetPath } from '@gauntlet/engine';
import { explainTable, json, paintFor } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { gitOption, measuringOptions, tableOrJsonOption } from '../options.ts';
import { settingsFor, workspaceFor } from '../workspace.ts';

export const explain = defineCommand({
  usage: 'explain <target>',
  summary: "Break down one function's score, beside its source",
  options: {
    target: { type: 'string', demandOption: true, describe: 'FILE::FUNCTION or FILE:LINE' },
    format: tableOrJsonOption,
    ...measuringOptions,
    git: gitOption,
  },
  async run(args, context) {
    const path = targetPath(args.target, settingsFor().root);
    if (!existsSync(path)) {
      throw new GauntletError(
        `There is no file ${path}.`,
        'Name a function as FILE::FUNCTION or FILE:LINE. `gauntlet scan` lists them.',
      );
    }
    const workspace = await workspaceFor({ ...args, paths: [path] }, context);
    const explanation = await explainFunction(workspace, args.target, args);
    const paint = paintFor(context.terminal.hasColour === true);
    return {
      output: args.format === 'json' ? json(explanation) : explainTable(explanation, paint),
    };
  },
});
