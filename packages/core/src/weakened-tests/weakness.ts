import type { Assertion } from '../contract/test-facts.ts';
import {
  contentOf,
  countShared,
  readsNewData,
  shareKept,
  valuesIn,
  type Content,
} from './content.ts';
import type { SourceNames } from './source-names.ts';
import type { Test } from './suite.ts';

type Counts = Omit<Test['assertions'], 'repeat'>;

export interface Weakness {
  readonly reason: string;
  readonly fix: string;
}

export const GONE: Weakness = {
  reason: 'is gone, and the code that it tested is still there',
  fix: 'restore the test, or add its cases to another test',
};

const UNCOLLECTED: Weakness = {
  reason: 'is no longer collected by the test runner',
  fix: 'give the test, its class and its file the names and markers that the runner looks for',
};

const UNASSERTED: Weakness = {
  reason: 'has lost its assertions',
  fix: 'assert on what the code under test does, in the test or in a helper that it calls',
};

const CONSTANT: Weakness = {
  reason: 'has traded assertions for ones that cannot fail',
  fix: 'compare what the code under test gives with the value that you expect',
};

const DETACHED: Weakness = {
  reason: 'no longer calls the code that it tested',
  fix: 'call the code under test, and assert on its result',
};

const EMPTIED: Weakness = {
  reason: 'has no cases left to run',
  fix: 'put the cases back in its table',
};

/** Functions from elsewhere whose names say that they fail on a wrong value. */
const CHECKING =
  /^_*(assert|check|compare|ensure|expect(?!NotTo|$)|must|should|unwrap(?!_or)|validate|verify)|snapshot/i;

/** How a test that is still there has stopped doing its work, if it has. */
export function weaknessOf(old: Test, now: Test, source: SourceNames): Weakness | undefined {
  if (old.isCollected && !now.isCollected) return UNCOLLECTED;
  if (old.digest === now.digest) return undefined;
  const [was, is] = [contentOf(old.whole, source), contentOf(now.whole, source)];
  const [had, has] = [countsOf(old, old), countsOf(now, old)];
  if (has.constant > had.constant && has.value + has.error < had.value + had.error) return CONSTANT;
  const isUnasserted =
    (lostAssertions(had, has) && !checkedOnlyOldSetup(old, is, source)) ||
    keepsOnlySetup(old, now, source);
  if (isUnasserted && !mayAssertElsewhere(was, is, now, source)) return UNASSERTED;
  if (isEmptied(old, now) && !readsNewData(was, is)) return EMPTIED;
  return isDetached(was, is, source) ? DETACHED : undefined;
}

/** `f() == f()` checks a value in a test that already compared two such calls, and in no other. */
function countsOf({ assertions: { value, error, repeat, constant } }: Test, old: Test): Counts {
  const twins = old.whole.flatMap(({ assertions }) =>
    assertions.filter((one) => one.comparesTwins),
  );
  const meant = Math.min(repeat, old.assertions.repeat + twins.length);
  return { value: value + meant, error, constant: constant + repeat - meant };
}

/** The checks for errors that a test always had do not make up for its checks of values. */
function lostAssertions(had: Counts, has: Counts): boolean {
  if (had.value > 0) return has.value === 0 && has.error <= had.error;
  return had.error > 0 && has.value + has.error === 0;
}

/** All that it unwrapped was from outside the project, and it now does without that. */
function checkedOnlyOldSetup({ whole }: Test, is: Content, { known }: SourceNames): boolean {
  const isOldSetup = ({ unwraps = [] }: Assertion): boolean =>
    unwraps.some((name) => !known.has(name)) && unwraps.some((name) => !is.words.has(name));
  return whole.every(({ assertions }) => assertions.every(isOldSetup));
}

/** It does all that it did but assert. What its fixtures and builders assert is no substitute. */
function keepsOnlySetup(old: Test, now: Test, source: SourceNames): boolean {
  const [was, is] = [contentOf([old.piece], source), contentOf([now.piece], source)];
  const own = ({ piece }: Test): number =>
    piece.assertions.filter(({ kind, via }) => kind === 'value' && via === undefined).length;
  return (
    own(old) > 0 &&
    now.piece.assertions.every(({ kind }) => kind === 'error' || kind === 'constant') &&
    now.assertions.value === old.assertions.value - own(old) &&
    now.assertions.error <= old.assertions.error &&
    shareKept(was.subjects, is.calls) === 1 &&
    [...is.calls].every((name) => was.calls.has(name) && !CHECKING.test(name))
  );
}

function mayAssertElsewhere(was: Content, is: Content, now: Test, source: SourceNames): boolean {
  const helpers = new Set(now.whole.map(({ name }) => name));
  const isRenamed = countShared(was.calls, source.retired) > 0;
  return [...is.calls].some(
    (name) =>
      !was.calls.has(name) &&
      !helpers.has(name) &&
      (CHECKING.test(name) || (source.mayAssert.has(name) && !isRenamed)),
  );
}

function isEmptied(old: Test, now: Test): boolean {
  if (now.piece.isGivenNoCases) return !old.piece.isGivenNoCases;
  const emptyTables = ({ whole }: Test): number => whole.filter((p) => p.hasEmptyTable).length;
  const hasCases = ({ whole }: Test): boolean => whole.some(({ cases }) => cases.length > 0);
  // Any other empty list is an emptied table only where values went with it.
  const lostValues = now.whole.flatMap(valuesIn).length < old.whole.flatMap(valuesIn).length;
  return emptyTables(now) > emptyTables(old) && hasCases(old) && !hasCases(now) && lostValues;
}

/** A test that keeps its values and calls something new may reach the code by another way. */
function isDetached(was: Content, is: Content, source: SourceNames): boolean {
  if (was.subjects.size === 0 || countShared(is.words, source.known) > 0) return false;
  const callsAnew = shareKept(is.calls, was.calls) < 1;
  return !callsAnew || countShared(was.values, is.values) * 2 <= was.values.size;
}
