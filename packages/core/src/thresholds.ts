import { isMap, isScalar, parseDocument } from 'yaml';
import * as v from 'valibot';
import { GauntletError } from './errors.ts';
import { parseYaml } from './validation.ts';

export const CRAP_CEILING = 'crap_ceiling';

const threshold = v.strictObject({
  direction: v.picklist(['max', 'min']),
  value: v.pipe(v.number(), v.finite()),
  description: v.optional(v.string()),
});

export const thresholdsSchema = v.strictObject({ metrics: v.record(v.string(), threshold) });

/** A `max` is a ceiling and may only fall. A `min` is a floor and may only rise. */
export type Threshold = v.InferOutput<typeof threshold>;

export type Thresholds = ReadonlyMap<string, Threshold>;

/** The metrics that gauntlet itself measures can only point one way. */
const DIRECTIONS: Readonly<Record<string, Threshold['direction']>> = {
  [CRAP_CEILING]: 'max',
  coverage_min: 'min',
  mutation_efficacy: 'min',
  mutation_mcover: 'min',
};

export function parseThresholds(text: string, file: string): Thresholds {
  const thresholds = new Map(Object.entries(parseYaml(thresholdsSchema, text, file).metrics));
  for (const [metric, direction] of Object.entries(DIRECTIONS)) {
    if ((thresholds.get(metric)?.direction ?? direction) !== direction) {
      throw new GauntletError(
        `${file}: ${metric} points the wrong way.`,
        `Set metrics.${metric}.direction to ${direction}.`,
      );
    }
  }
  return thresholds;
}

export function ceilingOf(thresholds: Thresholds | undefined): number | undefined {
  return thresholds?.get(CRAP_CEILING)?.value;
}

export function requireThreshold(thresholds: Thresholds, metric: string, file: string): Threshold {
  const found = thresholds.get(metric);
  if (found) return found;
  const known = [...thresholds.keys()].join(', ') || 'none';
  throw new GauntletError(
    `${file} has no metric named ${metric} (it has: ${known}).`,
    `Check the name, or add it under metrics with a direction and a value.`,
  );
}

/** Whether a measurement passes, and so also whether it would be at least as tight a limit. */
export function satisfies({ direction, value }: Threshold, measured: number): boolean {
  return direction === 'max' ? measured <= value : measured >= value;
}

const PLACEHOLDER_NOTE = ' # PLACEHOLDER: nothing was measured yet';

export function initialThresholds(ceiling: number, { isPlaceholder = false } = {}): string {
  return [
    '# Limits only tighten: `gauntlet ratchet --metric NAME --value N`.',
    'metrics:',
    `  ${CRAP_CEILING}:`,
    '    direction: max # may only fall; a `min` floor may only rise',
    `    value: ${ceiling}${isPlaceholder ? PLACEHOLDER_NOTE : ''}`,
    '',
  ].join('\n');
}

export function isPlaceholder(text: string): boolean {
  return text.includes(PLACEHOLDER_NOTE);
}

/** Replaces the number alone, so that every comment and every other byte stays. */
export function withValue(text: string, metric: string, value: number, file: string): string {
  const document = parseDocument(text);
  const entry = document.getIn(['metrics', metric], true);
  const node = document.getIn(['metrics', metric, 'value'], true);
  if (!isMap(entry) || !isScalar(node) || !node.range || (entry.anchor ?? node.anchor)) {
    throw new GauntletError(
      `${file}: the value of ${metric} is shared through a YAML anchor.`,
      'Write it as a plain number, so that tightening it changes nothing else.',
    );
  }
  const [start, end] = node.range;
  const rest = text.slice(end);
  const note = rest.startsWith(PLACEHOLDER_NOTE) ? PLACEHOLDER_NOTE.length : 0;
  return text.slice(0, start) + String(value) + rest.slice(note);
}
