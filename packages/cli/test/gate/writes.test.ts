// These run the commands in dist/, so `npm test` bundles first.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BAD, BASELINE, gated, GOOD, measured } from './shop.ts';

const BIN = join(import.meta.dirname, '../../../../dist/gauntlet.js');
const KILLER = join(import.meta.dirname, 'fixtures/kill-at.cjs');
const THRESHOLDS = '.gauntlet/thresholds.yml';

test.each([
  ['baseline --no-cache', BASELINE],
  ['accept src/shop.ts::good --reason why --no-cache', BASELINE],
  ['ratchet --metric crap_ceiling --value 99', THRESHOLDS],
])('`%s`, killed at each step, leaves the old file or the new one', async (line, file) => {
  const shop = await gated();
  shop.write(measured({ 'src/shop.ts': [GOOD, { ...BAD, tested: 11 }] }));
  const before = shop.read(file);
  const left: string[] = [];
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    shop.write({ [file]: before });
    // A killed process leaves its lock, which the next must take over once it is old.
    if (existsSync(shop.path(`${file}.lock`))) shop.date(`${file}.lock`, new Date(0));
    const env = { ...process.env, KILL_AT: String(step) };
    const args = ['--require', KILLER, BIN, ...line.split(' ')];
    wasKilled = spawnSync(process.execPath, args, { cwd: shop.root, env }).signal === 'SIGKILL';
    left.push(shop.read(file));
  }
  expect(left.length).toBeGreaterThan(5);
  expect([...new Set(left)]).toEqual([before, left.at(-1)]);
});

test('commands that run at once lose no update', async () => {
  const names = ['one', 'two', 'three'];
  const shop = await gated({ 'a.ts': names.map((name, seed) => ({ ...BAD, name, seed })) });
  const floors = names.map((name) => `  ${name}: { direction: min, value: 0 }\n`);
  shop.write({ [THRESHOLDS]: shop.read(THRESHOLDS) + floors.join('') });
  const lines = names.flatMap((name) => [
    `accept a.ts::${name} --reason for-${name} --no-cache`,
    `ratchet --metric ${name} --value 7`,
  ]);
  const start = (line) =>
    spawn(process.execPath, [BIN, ...line.split(' ')], { cwd: shop.root, stdio: 'ignore' });
  const exits = await Promise.all(lines.map((line) => once(start(line), 'exit')));
  expect(exits.map(([code]) => code)).toEqual(lines.map(() => 0));
  expect(shop.read(BASELINE).match(/"reason":"for-/g)).toHaveLength(3);
  expect(shop.read(THRESHOLDS).match(/value: 7 /g)).toHaveLength(3);
});
