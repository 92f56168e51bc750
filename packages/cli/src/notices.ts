import { compareText, type MeasuredFunction } from '@gauntlet/core';
import type { LeftOut } from '@gauntlet/engine';
import type { Context } from './command.ts';

export function listLeftOut(leftOut: readonly LeftOut[], { notice }: Context): void {
  for (const { path, reason } of leftOut.toSorted((a, b) => compareText(a.path, b.path))) {
    notice(`left out ${path}: ${reason}`);
  }
}

/** The scorers' rows have no place for the label, so it is given beside them. */
export function labelMissing(
  functions: readonly MeasuredFunction[],
  verbose: boolean,
  { notice }: Context,
): void {
  const withoutData = functions.filter(
    ({ status }) => status === 'missing' || status === 'unmeasured',
  );
  if (verbose) {
    for (const { file, line, name, status } of withoutData)
      notice(`${status}: ${file}:${line}:${name}`);
  } else if (withoutData.length > 0) {
    const count =
      withoutData.length === 1 ? '1 function is' : `${withoutData.length} functions are`;
    notice(`${count} missing from the coverage, and scored 0%. --verbose lists them.`);
  }
}
