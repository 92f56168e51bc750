import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { openSession } from '@gauntlet/engine';
import { expect, test, vi } from 'vitest';
import { minutesAgo } from './harness.ts';

const TURN = { start: 'stamp', isOver: false, blocks: 1 };

test.for([
  [29, TURN],
  [31, undefined],
] as const)('a new session meets one that is %i days old', ([days, remembered]) => {
  const [cache, root] = [scratchFolder(), scratchFolder()];
  vi.stubEnv('GAUNTLET_CACHE_DIR', cache);
  openSession(root, 'old').keep(TURN);
  const then = minutesAgo(days * 24 * 60);
  for (const path of readdirSync(cache, { recursive: true, encoding: 'utf8' }))
    utimesSync(join(cache, path), then, then);

  expect(openSession(root, 'new').keep(TURN)).toBe(true);
  expect(openSession(root, 'old').turn()).toEqual(remembered);
  expect(openSession(root, 'new').turn()).toEqual(TURN);
});
