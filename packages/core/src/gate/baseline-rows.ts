import * as v from 'valibot';
import { HATCH_KINDS } from '../contract/hatches.ts';
import type { HatchRecord } from '../hatches/record.ts';
import type { Tally } from '../score/measurement.ts';
import type { Entry } from './entry.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const tally = v.pipe(
  v.strictTuple([count, count]),
  v.check(([covered, total]) => covered <= total, 'more is covered than there is'),
  v.description('How many are covered, and of how many.'),
);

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

export const baselineHatchSchema = v.strictObject({
  file: v.string(),
  func: v.string(),
  hatch: v.picklist(HATCH_KINDS),
  directive: v.string(),
  reach: count,
  rules: v.array(v.string()),
  context: v.string(),
  reason: v.optional(v.string()),
});

type HatchRow = v.InferOutput<typeof baselineHatchSchema>;

type Row = v.InferOutput<typeof baselineEntrySchema>;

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

export function formatHatch({
  file,
  site,
  kind,
  directive,
  reach,
  rules,
  context,
  reason,
}: HatchRecord): string {
  const row: HatchRow = {
    file,
    func: site,
    hatch: kind,
    directive,
    reach,
    rules: [...rules],
    context,
    reason,
  };
  return JSON.stringify(row);
}

export function hatchFromRow(row: HatchRow): HatchRecord {
  const { file, func: site, hatch: kind, directive, reach, rules, context, reason } = row;
  return { file, site, kind, directive, reach, rules, context, reason };
}

export function entryFromRow(row: Row): Entry {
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

function fromPair(pair: readonly [number, number]): Tally {
  return { covered: pair[0], total: pair[1] };
}
