import { join } from 'node:path';
import {
  CONFIG_FILE,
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

function describe(result: Initialised): string {
  const { crap_ceiling: ceiling, placeholder, written, functions, projects } = result;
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
    gapLines(result),
    ignoreLines(result),
    [`Commit ${files}.`, 'Then run `gauntlet check --run` on each change.'],
  );
}

/** Now is the time to settle these: once the gate is committed, an `exclude` needs approval. */
function gapLines({ projects, strays }: Initialised): string[] {
  const [stray] = strays;
  const isUnmeasured = projects.some(({ reports }) => reports.length === 0);
  return [
    isUnmeasured &&
      `To measure a project that has no coverage, delete its \`coverage: none\` in ${CONFIG_FILE}, and run \`gauntlet init --run --force\`.`,
    stray !== undefined &&
      `${plural(strays.length, 'file is', 'files are')} in no project and not scored, such as ${printable(stray)}. In ${CONFIG_FILE}, \`projects\` can take such files in, and \`exclude\` ends the notice about them.`,
  ].filter((line) => line !== false);
}

function ignoreLines({ to_ignore: lines }: Initialised): string[] {
  if (lines.length === 0) return [];
  return ["Keep the tests' output out of git. Add to .gitignore:", ...lines.map(printable)];
}
