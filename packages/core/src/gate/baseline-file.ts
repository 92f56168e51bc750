import * as v from 'valibot';
import { compareText, memoised } from '../collections.ts';
import { GauntletError } from '../errors.ts';
import type { HatchRecord } from '../hatches/record.ts';
import { untested } from '../score/measurement.ts';
import { describeIssue } from '../validation.ts';
import {
  baselineEntrySchema,
  baselineHatchSchema,
  entryFromRow,
  formatEntry,
  formatHatch,
  hatchFromRow,
} from './baseline-rows.ts';
import type { Entry } from './entry.ts';

const BASELINE_FORMAT = 1;

export interface Baseline {
  readonly entries: readonly Entry[];
  readonly hatches: readonly HatchRecord[];
}

export const EMPTY_BASELINE: Baseline = { entries: [], hatches: [] };

export const baselineHeaderSchema = v.strictObject({ format: v.literal(BASELINE_FORMAT) });

const CONFLICT_MARKER = /^(<{7}|={7}|>{7})/m;
/** With `diff3` conflicts, what both sides started from. */
const CONFLICT_BASE = /^\|{7}[^]*?^={7}/gm;

const ROW_OF_A_FILE = /^\{"file":("(?:[ !#-[\]-\uffff]|\\["\\bfnrt]|\\u[\da-f]{4})*")[^\n]*/gm;

const RESTORE =
  'Restore it from git, or run `gauntlet accept --all --reason TEXT` to measure again.';

/** Checking each row takes longer than reading it, so a text that passed before is spared that. */
export function parseBaseline(text: string, file: string, isKnownSound = false): Baseline {
  if (!isKnownSound && CONFLICT_MARKER.test(text)) {
    throw new GauntletError(
      `The baseline ${file} has a merge conflict.`,
      'Run `gauntlet baseline` to resolve it.',
    );
  }
  const [header = '', ...rows] = text.split('\n');
  refuseNewerFormat(header, file);
  readRow(baselineHeaderSchema, header, `${file}:1`);
  const entries: Entry[] = [];
  const hatches: HatchRecord[] = [];
  const read: typeof readRow = isKnownSound ? (_, row) => JSON.parse(row) as unknown : readRow;
  rows.forEach((row, index) => {
    const place = `${file}:${index + 2}`;
    // Inside a string a quote is escaped, so this can only be the key.
    if (row.includes('"hatch":')) hatches.push(hatchFromRow(read(baselineHatchSchema, row, place)));
    else if (row.trim() !== '') entries.push(entryFromRow(read(baselineEntrySchema, row, place)));
  });
  return { entries, hatches };
}

/** A baseline's text with the rows of other files left blank, so that none of them is parsed. */
export function rowsAbout(text: string, isWanted: (file: string) => boolean): string {
  const isKept = memoised((quoted: string) => isWanted(JSON.parse(quoted) as string));
  return text.replace(ROW_OF_A_FILE, (row, quoted: string) => (isKept(quoted) ? row : ''));
}

/** Keeps both sides of a conflict, the tighter entry first, for `refreshBaseline` to choose from. */
export function parseConflictedBaseline(text: string, file: string): Baseline {
  if (!CONFLICT_MARKER.test(text)) return parseBaseline(text, file);
  const rows = text.replace(CONFLICT_BASE, '=======').split('\n');
  const header = rows.find((row) => row.startsWith('{"format"'));
  const sides = rows.filter((row) => !CONFLICT_MARKER.test(row) && row !== header);
  const { entries, hatches } = parseBaseline([header, ...sides].join('\n'), file);
  return {
    hatches,
    entries: entries.toSorted((a, b) => untested(a.statements) - untested(b.statements)),
  };
}

export function formatBaseline({ entries, hatches }: Baseline): string {
  const rows = [...entries.map(formatEntry), ...hatches.map(formatHatch)].sort(compareText);
  return `${[JSON.stringify({ format: BASELINE_FORMAT }), ...rows].join('\n')}\n`;
}

/** Checked before anything else, so that no command overwrites what it cannot read. */
export function refuseNewerFormat(text: string, file: string): void {
  const format = Number(/^\{\s*"format"\s*:\s*(\d+)/.exec(text)?.[1]);
  if (format > BASELINE_FORMAT) {
    throw new GauntletError(
      `The baseline ${file} has the newer format ${format}, and this gauntlet reads up to ${BASELINE_FORMAT}.`,
      'Upgrade gauntlet.',
    );
  }
}

function readRow<Schema extends v.GenericSchema>(
  schema: Schema,
  row: string,
  place: string,
): v.InferOutput<Schema> {
  const corrupt = (cause: string): GauntletError =>
    new GauntletError(`The baseline is corrupt at ${place}: ${cause}.`, RESTORE);
  let value: unknown;
  try {
    value = JSON.parse(row);
  } catch {
    throw corrupt('the line is empty, cut off or not JSON');
  }
  const result = v.safeParse(schema, value);
  if (!result.success) throw corrupt(describeIssue(result.issues[0]));
  return result.output;
}
