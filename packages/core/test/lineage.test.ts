import fc from 'fast-check';
import { expect, it } from 'vitest';
import { membersOf, traceLineage, type Identity } from '../src/index.ts';

function func(file: string, name: string, links: number[]): Identity {
  const strand = links.map((link) => link.toString(36).padStart(3, '0')).join('');
  return {
    file,
    name,
    complexity: 1 + (links.length >> 1),
    fingerprint: { hash: `${strand}.`, strand },
  };
}

const functions = fc.array(
  fc
    .tuple(
      fc.constantFrom('a', 'b'),
      fc.constantFrom('f', 'g', 'A.f', 'f.<anonymous>'),
      fc.array(fc.nat(12), { maxLength: 12 }),
    )
    .map((parts) => func(...parts)),
);
const SEEDED = { seed: 3, numRuns: 300 };

it('accounts for every function on each side exactly once', () => {
  const property = fc.property(functions, functions, (before, after) => {
    const { families, added, removed } = traceLineage(before, after);
    const positions = (all: Identity[], found: Identity[]) =>
      found.map((each) => all.indexOf(each)).sort((a, b) => a - b);
    expect(positions(before, [...families.map((each) => each.before), ...removed])).toEqual([
      ...before.keys(),
    ]);
    expect(positions(after, [...families.flatMap(membersOf), ...added])).toEqual([...after.keys()]);
  });
  fc.assert(property, SEEDED);
});

it('gives added functions nothing while the old ones stay as they were', () => {
  const property = fc.property(functions, functions, (before, more) => {
    const { families, added } = traceLineage(before, [...more, ...before]);
    expect(added).toHaveLength(more.length);
    for (const family of families) expect(membersOf(family)).toEqual([family.before]);
  });
  fc.assert(property, SEEDED);
});

it.each<[string, Identity[], Identity[], number]>([
  ['a one-liner', [func('a', 'f', [1, 2])], [func('b', 'f', [3, 4])], 1],
  ['one without a branch', [func('a', 'f', [1])], [func('b', 'f', [3])], 1],
  ['a longer one', [func('a', 'f', [1, 2, 3, 4, 5])], [func('b', 'f', [1, 6, 7, 8, 9])], 1],
  ['one of another size', [func('a', 'f', [1, 2])], [func('b', 'f', [3, 4, 5])], 0],
  ["another class's", [func('a', 'A.f', [1, 2])], [func('b', 'B.f', [3, 4])], 0],
  ['one of two', [func('a', 'f', [1])], [func('b', 'f', [3]), func('c', 'f', [4])], 0],
  ['top-level code', [func('a', '<module>', [1, 2])], [func('b', '<module>', [3, 4])], 0],
  ['a callback', [func('a', '<anonymous>', [1, 2])], [func('b', '<anonymous>', [3, 4])], 0],
])('pairs only an evident namesake that calls other things: %s', (_, before, after, count) => {
  expect(traceLineage(before, after).families).toHaveLength(count);
});

const SAME = [1, 2, 3, 4, 5, 6];
const own = (at: number) => SAME.map((link) => 10 * (at + 1) + link);

it.each<[string, (at: number) => Identity, (at: number) => Identity[]]>([
  ['identical twins that move', () => func('a', 'f', SAME), () => [func('b', 'g', SAME)]],
  [
    'identical twins that are edited',
    () => func('a', 'f', SAME),
    () => [func('a', 'f', [...SAME, 7])],
  ],
  [
    'namesakes that are edited',
    (at) => func(`a${at}`, 'f', SAME),
    (at) => [func(`a${at}`, 'f', [...SAME, 7])],
  ],
  [
    'functions that are renamed, moved and edited',
    (at) => func('a', `f${at}`, own(at)),
    (at) => [func('b', `g${at}`, [...own(at), 7])],
  ],
  [
    'functions that are split',
    (at) => func('a', `f${at}`, own(at)),
    (at) => [func('a', `f${at}`, own(at).slice(0, 3)), func('a', `g${at}`, own(at).slice(3))],
  ],
])('follows thousands of %s, with work in proportion', (_, old, successors) => {
  const work = (count: number) => {
    let reads = 0;
    const counted = (item: Identity) =>
      new Proxy(item, { get: (target, key) => (reads++, Reflect.get(target, key)) });
    const all = [...Array(count).keys()];
    const { added, removed } = traceLineage(
      all.map(old).map(counted),
      all.flatMap(successors).map(counted),
      () => '0',
    );
    expect({ added, removed }).toEqual({ added: [], removed: [] });
    return reads;
  };
  expect(work(2000) / work(200)).toBeLessThan(12);
});
