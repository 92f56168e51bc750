import { existsSync } from 'node:fs';
import { CRAP_CEILING, holdToCeiling, requireThreshold, type Adapter } from '@gauntlet/core';
import {
  missingThresholds,
  readThresholds,
  scoreLanguage,
  shownPath,
  thresholdsPath,
} from '@gauntlet/engine';
import { ceilingText, json } from '@gauntlet/reporters';
import { defineCommand, hostOf, type Command } from '../command.ts';
import { labelMissing, listLeftOut } from '../notices.ts';
import {
  cacheOption,
  coverageOption,
  numberOption,
  runOption,
  textOrJsonOption,
  thresholdsOption,
  verboseOption,
} from '../options.ts';

export function scorer(adapter: Adapter): Command {
  const { defaultReport, flagAliases = [] } = adapter.coverage;
  return defineCommand({
    usage: '$0',
    summary: `Score every ${adapter.name} function against the CRAP ceiling`,
    options: {
      dir: { type: 'string', default: '.', describe: 'The folder to score' },
      coverage: { ...coverageOption, alias: flagAliases, defaultDescription: defaultReport },
      thresholds: thresholdsOption,
      ceiling: numberOption('ceiling', 'The highest CRAP that passes. Wins over the file', 0),
      changed: {
        type: 'string',
        describe: 'Score only files that differ from the merge base with this ref',
      },
      format: textOrJsonOption,
      exclude: {
        type: 'string',
        array: true,
        describe: 'A glob of files to leave out. Repeatable',
      },
      run: runOption,
      cache: cacheOption,
      verbose: verboseOption,
    },
    async run(args, context) {
      const ceiling = args.ceiling ?? ceilingFrom(args.thresholds ?? defaultThresholds(args.dir));
      const { functions, generated, leftOut } = await scoreLanguage(
        { ...args, adapter },
        hostOf(context, args),
      );
      if (functions.length === 0) {
        context.notice(
          `warning: no ${adapter.name} function is in a file that changed since ${args.changed}.`,
        );
      }
      if (args.verbose) listLeftOut(leftOut, context);
      labelMissing(functions, args.verbose, context);
      const report = holdToCeiling(functions, generated, ceiling);
      const output = args.format === 'json' ? json(report) : ceilingText(report);
      return { output, failed: report.summary.failing > 0 };
    },
  });
}

function defaultThresholds(dir: string): string {
  const nearest = thresholdsPath('.');
  return existsSync(nearest) ? nearest : thresholdsPath(dir);
}

function ceilingFrom(path: string): number {
  const thresholds = readThresholds(path);
  if (!thresholds) throw missingThresholds(path, ', or pass --ceiling');
  return requireThreshold(thresholds, CRAP_CEILING, shownPath(path)).value;
}
