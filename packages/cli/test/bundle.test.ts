// These run the commands in dist/, so `npm test` bundles first.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { cachedDataVersionTag } from 'node:v8';
import { expect, test } from 'vitest';
import { tuneForParsing } from '../src/v8-flags.ts';
import { folder } from './harness.ts';
import { ALL, lcov, SCORE, source } from './samples.ts';

const BIN = fileURLToPath(new URL('../../../dist/crap4ts.js', import.meta.url));
const ARGS = [BIN, '--coverage', 'lcov.info', '--no-cache', '--ceiling'];
const SMALL = { 'a.ts': source(), 'lcov.info': lcov({ 'a.ts': ALL }) };

test.for([
  ['2', 0],
  ['1', 1],
  ['many', 2],
] as const)('a ceiling of %s is exit %d', ([ceiling, status]) => {
  const result = spawnSync(process.execPath, [...ARGS, ceiling], { cwd: folder(SMALL).root });
  expect(result.status).toBe(status);
});

test('worker threads give the same bytes as one thread', async () => {
  const padding = `// ${'Enough text to pay for a thread. '.repeat(2)}\n`.repeat(300);
  const files = Array.from({ length: 60 }, (_, n) => [`f${n}.ts`, source(`f${n}`) + padding]);
  const { root, run } = folder({ ...SMALL, ...Object.fromEntries(files) });
  const { stdout } = spawnSync(process.execPath, [...ARGS, '30', '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout).summary.total).toBe(61);
  expect(stdout).toBe((await run(SCORE)).stdout);
});

test('the flags for much source are those under which threads can load the bytecode', () => {
  const defaults = cachedDataVersionTag();
  tuneForParsing(1000);
  expect(cachedDataVersionTag()).not.toBe(defaults);
  tuneForParsing(1_000_000);
  expect(cachedDataVersionTag()).toBe(defaults);
});

test('a closed pipe keeps the verdict, and prints nothing', async () => {
  const child = spawn(process.execPath, [...ARGS, '1'], { cwd: folder(SMALL).root });
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
});
