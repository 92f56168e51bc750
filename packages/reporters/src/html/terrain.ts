// The geometry of the chart, apart from the library that draws it.
import { groupBy } from '@gauntlet/core';
import type { PageFunction } from './page.ts';

export type Shade = PageFunction['severity'] | 'unmeasured';

/** Functions that would be drawn over each other, the one with the highest CRAP first. */
export interface Spot {
  readonly worst: PageFunction;
  readonly functions: readonly PageFunction[];
}

/** The complexity at which a function with this coverage has this CRAP. */
export function contourAt(crap: number, coverage: number): number {
  const gap = 1 - coverage / 100;
  return (2 * crap) / (1 + Math.sqrt(1 + 4 * crap * gap ** 3));
}

/** Without a ceiling, the line is drawn at the score that CRAP's authors call too high. */
export function contourLevels(ceiling: number | null): { main: number; others: number[] } {
  const main = ceiling ?? 30;
  const isClear = (level: number): boolean => Math.abs(Math.log2(level / main)) > 0.7;
  return { main, others: [5, 10, 30, 100, 300, 1000, 3000].filter(isClear) };
}

export function shadeOf({ severity, coverage_status: status }: PageFunction): Shade {
  return status === 'unmeasured' ? status : severity;
}

/** It stands elsewhere than it did, and by enough for the gate to see a difference. */
export function hasMoved({ earlier, status }: PageFunction): boolean {
  return earlier !== undefined && status !== 'unchanged';
}

/** However many functions there are, they stand on a few thousand spots at most. */
export function spotsOf(functions: readonly PageFunction[]): Spot[] {
  const groups = groupBy(
    functions.toSorted((a, b) => b.crap - a.crap),
    (each) => `${each.complexity} ${Math.round(each.coverage)} ${each.pass} ${hasMoved(each)}`,
  );
  return Array.from(groups.values(), (group) => ({ worst: group[0], functions: group }));
}
