import { byPosition } from '../collections.ts';
import type { FileAtCommit, TestChange, WeakenedTest } from './change.ts';
import { heirOf, type Heir } from './heirs.ts';
import { pairUp } from './pairing.ts';
import { sourceNames, type SourceNames } from './source-names.ts';
import { successors } from './succession.ts';
import { canFail, suiteOf, type Test } from './suite.ts';
import { GONE, weaknessOf, type Weakness } from './weakness.ts';

export type { FileAtCommit } from './change.ts';

/** The tests of the merge base that the change removed, or left unable to fail. */
export function weakenedTests(change: TestChange): WeakenedTest[] {
  if (!change.before.some(({ facts }) => facts.tests)) return [];
  const changed = new Set([...change.changedFiles, ...change.before.map(({ path }) => path)]);
  const touched = change.after.filter(({ path }) => changed.has(path));
  if (testCodeIn(change.before) === testCodeIn(touched)) return [];
  const base = [...change.before, ...change.after.filter(({ path }) => !changed.has(path))];
  const source = sourceNames(base, change.after, change.deletedFunctions);
  const [before, after] = [suiteOf(base, source), suiteOf(change.after, source)];
  const pairs = pairUp(before, after);
  const judged = before.filter(isJudged);
  const orphans = judged.filter((test) => !pairs.has(test));
  const heirs = successors(orphans, heirsOf(before, after, pairs, source), source);

  const findings = judged.flatMap((old) => {
    const now = pairs.get(old) ?? heirs.get(old);
    const weakness = now ? weaknessOf(old, now, source) : lossOf(old);
    if (!weakness || callsDeletedCode(old, source)) return [];
    const { path, piece } = now ?? old;
    return [{ file: path, line: piece.line, name: old.name, ...weakness }];
  });
  return findings.sort(byPosition);
}

/** Subtests answer for the test around them. A generator that only checks for errors is setup. */
function isJudged({ piece, assertions }: Test): boolean {
  return piece.subtests.length === 0 && (piece.role === 'test' || assertions.value > 0);
}

/** Tests that live among the source move with each edit to it, so their lines are left out. */
function testCodeIn(files: readonly FileAtCommit[]): string {
  const withTests = files.flatMap(({ path, facts: { tests } }) => (tests ? { path, tests } : []));
  return JSON.stringify(withTests, (key, value: unknown) => (key === 'line' ? undefined : value));
}

/** A copy of a test that is still there takes over from no other. */
function heirsOf(
  before: readonly Test[],
  after: readonly Test[],
  pairs: ReadonlyMap<Test, Test>,
  source: SourceNames,
): Heir[] {
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const oldCode = new Set(before.map(({ digest }) => digest));
  return after
    .filter((test) => !oldCode.has(test.digest))
    .map((test) => heirOf(test, origins.get(test), source));
}

/** A test that neither called nor asserted anything is no loss. */
function lossOf(test: Test): Weakness | undefined {
  return canFail(test) || test.piece.calls.length > 0 ? GONE : undefined;
}

function callsDeletedCode({ whole }: Test, { deleted }: SourceNames): boolean {
  return whole.some(({ words }) => words.some((word) => deleted.has(word)));
}
