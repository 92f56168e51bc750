import { countUpTo } from '../collections.ts';
import type { FileFacts, Unit } from '../contract/facts.ts';

/** Whether an offset is inside one of some sorted spans, given as starts and ends in turn. */
export function isWithin(spans: readonly number[], offset: number): boolean {
  return countUpTo(spans, offset) % 2 === 1;
}

/** The offsets of those of a unit's own statements that count toward its coverage. */
export function measuredStatements({ statements, measured }: Unit): number[] {
  return statements.filter((offset) => isWithin(measured, offset));
}

/** Gives a lookup from an offset to the index of the innermost unit that is measured there. */
export function ownerLookup({ units, testSpans }: FileFacts): (offset: number) => number {
  const starts = units.map((unit) => unit.start);
  return (offset) => {
    if (isWithin(testSpans, offset)) return NO_OWNER;
    let index = countUpTo(starts, offset) - 1;
    for (let unit = units[index]; unit; unit = units[index]) {
      if (isWithin(unit.measured, offset)) return index;
      index = unit.parent;
    }
    return NO_OWNER;
  };
}

const NO_OWNER = -1;
