import { append } from '../collections.ts';
import { contentOf, valuesIn, type Content } from './content.ts';
import type { SourceNames } from './source-names.ts';
import type { Test } from './suite.ts';

/** A new or changed test, which may carry on the work of tests that are gone. */
export interface Heir {
  readonly test: Test;
  readonly content: Content;
  /** What it was at the merge base. */
  readonly was: Test | undefined;
  /** The values that it gained and that no old test has claimed yet, with their counts. */
  readonly spare: Map<string, number>;
  /** The values outside its tables, which serve every row. */
  readonly common: ReadonlySet<string>;
  /** The old tests that it took over. */
  readonly claims: Content[];
}

/** Keeps the search for one test bounded. The rarest clues are followed first. */
const MOST_CANDIDATES = 48;

export function heirOf(test: Test, was: Test | undefined, source: SourceNames): Heir {
  const spare = new Map<string, number>();
  addTo(spare, test.reach.flatMap(valuesIn), 1);
  addTo(spare, was?.reach.flatMap(valuesIn) ?? [], -1);
  const hasTable = test.reach.some(({ cases }) => cases.length > 0);
  const common = new Set(hasTable ? test.reach.flatMap(({ literals }) => literals) : []);
  return { test, was, content: contentOf(test.reach, source), spare, common, claims: [] };
}

export function addTo(counts: Map<string, number>, values: Iterable<string>, step: number): void {
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + step);
}

/** Gives a function that finds the heirs that share a name or a value with a test. */
export function heirFinder(heirs: readonly Heir[]): (content: Content) => Heir[] {
  const index = new Map<string, Heir[]>();
  for (const heir of heirs) for (const clue of cluesOf(heir.content)) append(index, clue, heir);
  return (content) => {
    const lists = cluesOf(content).map((clue) => index.get(clue) ?? []);
    const found = new Set<Heir>();
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const heir of list.slice(0, MOST_CANDIDATES)) found.add(heir);
      if (found.size >= MOST_CANDIDATES) break;
    }
    return [...found];
  };
}

/** All of a test's values together are a rare clue even where each one is common. */
function cluesOf({ words, values }: Content): string[] {
  return [...words, ...values, `\n${[...values].sort().join('\n')}`];
}
