import { expect, test } from 'vitest';
import { scratchFolder } from '../../adapter-kit/src/index.ts';
import { Cache } from '../src/facts/cache.ts';

/** These all start alike, and so share a shard. */
const keys = (from: number, count: number) =>
  Array.from({ length: count }, (_, n) => String(from + n).padStart(64, '0'));

test('a run on one file costs a large tree one entry', () => {
  const store = { folder: scratchFolder(), version: '1' };
  const [tree, edited] = [keys(0, 3000), keys(3000, 1)];
  for (const run of [tree, edited]) {
    const cache = new Cache(store);
    for (const key of run) cache.set(key, 'facts');
    cache.save();
  }
  const cache = new Cache(store);
  expect([...tree, ...edited].filter((key) => cache.get(key) === undefined)).toEqual(keys(0, 1));
});
