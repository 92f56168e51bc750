import { GauntletError, initialThresholds } from '@gauntlet/core';
import { shownPath, THRESHOLDS_FILE, updateFile } from '@gauntlet/engine';
import { json } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { numberOption, textOrJsonOption, thresholdsOption } from '../options.ts';

const PLACEHOLDER_CEILING = 8;

export const init = defineCommand({
  usage: 'init',
  summary: 'Start the gate',
  options: {
    'crap-ceiling': numberOption('crap-ceiling', 'Write this ceiling, and measure nothing', 1),
    force: { type: 'boolean', default: false, describe: 'Overwrite what is there' },
    thresholds: thresholdsOption,
    format: textOrJsonOption,
  },
  async run({ crapCeiling, force, format, thresholds: path = THRESHOLDS_FILE }) {
    const ceiling = crapCeiling ?? PLACEHOLDER_CEILING;
    await updateFile(path, (text) => {
      if (text !== undefined && !force) {
        throw new GauntletError(
          `${shownPath(path)} exists already.`,
          'Pass --force to overwrite it.',
        );
      }
      return {
        text: initialThresholds(ceiling, { isPlaceholder: crapCeiling === undefined }),
        result: undefined,
      };
    });
    return {
      output: format === 'json' ? json({ crap_ceiling: ceiling }) : `Wrote ${shownPath(path)}.\n`,
    };
  },
});
