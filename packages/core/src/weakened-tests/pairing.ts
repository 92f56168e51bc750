import { groupBy } from '../collections.ts';
import type { Test } from './suite.ts';

type Key = (test: Test) => string;

const place: Key = ({ path, name }) => `${path}\n${name}`;
const code: Key = ({ piece }) => piece.hash;

/** From the surest sign that two tests are the same one to the least sure. */
const KEYS: readonly Key[] = [
  (test) => `${place(test)}\n${code(test)}`,
  (test) => `${test.name}\n${code(test)}`,
  (test) => `${test.piece.name}\n${code(test)}`,
  (test) => `${test.path}\n${test.digest}`,
  ({ digest }) => digest,
  place,
  ({ name }) => name,
];

/** Pairs old tests with new ones that have the same code or the same name, one to one. */
export function pairUp(before: readonly Test[], after: readonly Test[]): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const unpaired = new Set(after);
  for (const keyOf of KEYS) {
    const candidates = groupBy([...unpaired].reverse(), keyOf);
    for (const old of before.filter((test) => !pairs.has(test))) {
      const now = candidates.get(keyOf(old))?.pop();
      if (!now) continue;
      pairs.set(old, now);
      unpaired.delete(now);
    }
  }
  return pairs;
}
