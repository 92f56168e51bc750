import {
  parseThresholds,
  requireThreshold,
  satisfies,
  withValue,
  type Threshold,
} from '@gauntlet/core';
import {
  missingThresholds,
  readText,
  shownPath,
  thresholdsPath,
  updateFile,
} from '@gauntlet/engine';
import { json, printable } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { numberOption, textOrJsonOption, thresholdsOption } from '../options.ts';

const options = {
  metric: { type: 'string', demandOption: true, describe: 'A metric in the thresholds file' },
  value: { ...numberOption('value', 'The new limit, or the measured value'), demandOption: true },
  thresholds: thresholdsOption,
  format: textOrJsonOption,
} as const;

const BOUND = { max: 'may only fall', min: 'may only rise' };

export const ratchet = defineCommand({
  usage: 'ratchet',
  summary: 'Tighten a threshold. A looser value is refused',
  options,
  async run({ metric, value, format, thresholds: path = thresholdsPath('.') }) {
    const before = await updateFile(path, (text) => {
      const threshold = thresholdIn(text, metric, path);
      const isTighter = text !== undefined && satisfies(threshold, value);
      return {
        text: isTighter ? withValue(text, metric, value, shownPath(path)) : undefined,
        result: threshold,
      };
    });
    const { direction, value: previous } = before;
    const pass = satisfies(before, value);
    const changed = pass && value !== previous;
    const outcome = changed ? `tightened from ${previous} to ${value}` : `is already ${value}`;
    const refusal = `is ${previous} and ${BOUND[direction]}: ${value} would loosen it. Nothing was changed`;
    const output =
      format === 'json'
        ? json({ metric, direction, previous, value, changed, pass })
        : `${printable(metric)} ${pass ? outcome : refusal}.\n`;
    return { output, failed: !pass };
  },
});

export const verify = defineCommand({
  usage: 'verify',
  summary: 'Test a measured value against a threshold',
  options,
  run({ metric, value, format, thresholds: path = thresholdsPath('.') }) {
    const found = thresholdIn(readText(path), metric, path);
    const { direction, value: threshold } = found;
    const pass = satisfies(found, value);
    const output =
      format === 'json'
        ? json({ metric, direction, threshold, value, pass })
        : `${pass ? 'PASS' : 'FAIL'} ${printable(metric)}: ${value} against a ${direction} of ${threshold}.\n`;
    return { output, failed: !pass };
  },
});

function thresholdIn(text: string | undefined, metric: string, path: string): Threshold {
  if (text === undefined) throw missingThresholds(path);
  return requireThreshold(parseThresholds(text, shownPath(path)), metric, shownPath(path));
}
