import { join } from 'node:path';
import {
  initCeiling,
  initGate,
  nearestProject,
  openWorkspace,
  readConfig,
  THRESHOLDS_FILE,
  type Initialised,
  type Settings,
} from '@gauntlet/engine';
import { json, paragraphs, plural, printable, projectLine } from '@gauntlet/reporters';
import { adapters } from '../adapters.ts';
import { defineCommand, hostOf } from '../command.ts';
import { measuringOptions, numberOption, tableOrJsonOption, thresholdsOption } from '../options.ts';
import { withAllAdapters } from '../workspace.ts';

export const init = defineCommand({
  usage: 'init',
  summary: 'Start the gate: measure, and write the thresholds, config and baseline',
  options: {
    'crap-ceiling': numberOption(
      'crap-ceiling',
      'Write this ceiling. Alone, it measures nothing',
      0,
    ),
    force: {
      type: 'boolean',
      default: false,
      describe: 'Overwrite the thresholds and the baseline',
    },
    thresholds: thresholdsOption,
    format: tableOrJsonOption,
    ...measuringOptions,
  },
  async run(args, context) {
    const root = nearestProject('.', adapters);
    const isCeilingOnly = args.crapCeiling !== undefined && !args.run && !args.coverage;
    // The thresholds are not read, so that --force can replace broken ones.
    const settings = (): Promise<Settings> =>
      withAllAdapters({
        root,
        config: readConfig(root),
        thresholds: undefined,
        adapters,
      });
    const result = isCeilingOnly
      ? await initCeiling(
          args.thresholds ?? join(root, THRESHOLDS_FILE),
          args.crapCeiling,
          args.force,
        )
      : await initGate(await openWorkspace(await settings(), hostOf(context, args)), args);
    return { output: args.format === 'json' ? json(result) : describe(result) };
  },
});

function describe({
  crap_ceiling: ceiling,
  placeholder,
  written,
  functions,
  projects,
}: Initialised): string {
  const files = printable(written.join(', '));
  if (placeholder) {
    return paragraphs([
      `Found no coverage report, so ${files} has a PLACEHOLDER ceiling of ${ceiling}.`,
      'Next, run the tests and measure: `gauntlet init --run`.',
    ]);
  }
  if (functions === null) {
    return paragraphs([
      `Wrote ${files} with a CRAP ceiling of ${ceiling}.`,
      'For `gauntlet check`, record the code as it stands: `gauntlet baseline --run`.',
    ]);
  }
  return paragraphs(
    [
      ...projects.map(projectLine),
      `Recorded ${plural(functions, 'function')}. The CRAP ceiling is ${ceiling}.`,
    ],
    [
      `Commit ${files}. Coverage reports stay out of git.`,
      'Then run `gauntlet check --run` on each change.',
    ],
  );
}
