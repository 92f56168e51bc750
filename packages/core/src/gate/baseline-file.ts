import * as v from 'valibot';
import { compareText } from '../collections.ts';
import { GauntletError } from '../errors.ts';
import { untested, type Tally } from '../score/measurement.ts';
import { describeIssue } from '../validation.ts';
import type { Entry } from './entry.ts';

export const BASELINE_FORMAT = 1;

export interface Baseline {
  readonly entries: readonly Entry[];
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const tally = v.pipe(
  v.strictTuple([count, count]),
  v.check(([covered, total]) => covered <= total, 'more is covered than there is'),
  v.description('How many are covered, and of how many.'),
);

export const baselineHeaderSchema = v.strictObject({ format: v.literal(BASELINE_FORMAT) });

export const baselineEntrySchema = v.strictObject({
  file: v.string(),
  func: v.string(),
  complexity: v.pipe(count, v.minValue(1)),
  statements: tally,
  branches: v.optional(tally),
  lines: count,
  public: v.boolean(),
  coverage: v.picklist([
    'statements',
    'blocks',
    'regions',
    'lines',
    'empty',
    'missing',
    'unmeasured',
  ]),
  hash: v.string(),
  strand: v.string(),
  reason: v.optional(v.string()),
});

type Row = v.InferOutput<typeof baselineEntrySchema>;

const CONFLICT_MARKER = /^(<{7}|={7}|>{7})/m;
/** With `diff3` conflicts, what both sides started from. */
const CONFLICT_BASE = /^\|{7}[^]*?^={7}/gm;

const RESTORE =
  'Restore it from git, or run `gauntlet accept --all --reason TEXT` to measure again.';

export function parseBaseline(text: string, file: string): Baseline {
  if (CONFLICT_MARKER.test(text)) {
    throw new GauntletError(
      `The baseline ${file} has a merge conflict.`,
      'Run `gauntlet baseline` to resolve it.',
    );
  }
  const [header = '', ...rows] = text.split('\n');
  refuseNewerFormat(header, file);
  readRow(baselineHeaderSchema, header, `${file}:1`);
  const entries = rows.flatMap((row, index) =>
    row.trim() === '' ? [] : fromRow(readRow(baselineEntrySchema, row, `${file}:${index + 2}`)),
  );
  return { entries };
}

/** Keeps both sides of a conflict, the tighter entry first, for `refreshBaseline` to choose from. */
export function parseConflictedBaseline(text: string, file: string): Baseline {
  if (!CONFLICT_MARKER.test(text)) return parseBaseline(text, file);
  const rows = text.replace(CONFLICT_BASE, '=======').split('\n');
  const header = rows.find((row) => row.startsWith('{"format"'));
  const sides = rows.filter((row) => !CONFLICT_MARKER.test(row) && row !== header);
  const { entries } = parseBaseline([header, ...sides].join('\n'), file);
  return { entries: entries.toSorted((a, b) => untested(a.statements) - untested(b.statements)) };
}

export function formatBaseline({ entries }: Baseline): string {
  const rows = entries.map(formatEntry).sort(compareText);
  return `${[JSON.stringify({ format: BASELINE_FORMAT }), ...rows].join('\n')}\n`;
}

export function formatEntry(entry: Entry): string {
  const row: Row = {
    file: entry.file,
    func: entry.name,
    complexity: entry.complexity,
    statements: toPair(entry.statements),
    branches: entry.branches && toPair(entry.branches),
    lines: entry.lines,
    public: entry.isPublic,
    coverage: entry.status === 'measured' ? (entry.measure ?? 'lines') : entry.status,
    ...entry.fingerprint,
    reason: entry.reason,
  };
  return JSON.stringify(row);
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

function fromRow(row: Row): Entry {
  const { coverage } = row;
  const hasData = coverage !== 'empty' && coverage !== 'missing' && coverage !== 'unmeasured';
  return {
    file: row.file,
    name: row.func,
    fingerprint: { hash: row.hash, strand: row.strand },
    complexity: row.complexity,
    statements: fromPair(row.statements),
    branches: row.branches && fromPair(row.branches),
    lines: row.lines,
    isPublic: row.public,
    status: hasData ? 'measured' : coverage,
    measure: hasData ? coverage : undefined,
    reason: row.reason,
  };
}

function toPair({ covered, total }: Tally): [number, number] {
  return [covered, total];
}

function fromPair([covered, total]: readonly [number, number]): Tally {
  return { covered, total };
}
