import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { run } from '../src/run.ts';
import { progressLine } from '../src/terminal.ts';
import { BASELINE, gated } from './gate/shop.ts';
import { expectRefusal, folder, runIn } from './harness.ts';
import { ALL, lcov, source } from './samples.ts';

function cachedProject() {
  const project = folder({
    'a.ts': source('first'),
    'b.ts': source('second'),
    'lcov.info': lcov({ 'a.ts': ALL }),
  });
  const cache = folder().root;
  vi.stubEnv('GAUNTLET_CACHE_DIR', cache);

  /** The result, and how many files had to be parsed for it. */
  async function score(flags: string[] = [], buildId = 'one') {
    const result = { stdout: '', parsed: 0 };
    const args = ['--dir', project.root, '--coverage', project.path('lcov.info'), '--ceiling=30'];
    const code = await run({ command: 'crap4ts', version: '0', buildId }, [...args, ...flags], {
      out: (text) => (result.stdout += text),
      err: () => undefined,
      progress: (done) => (result.parsed = done),
    });
    expect(code).toBe(0);
    return result;
  }
  return { ...project, cache, score };
}

function filesIn(root: string) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

test('only new content, or a new build, is parsed again', async () => {
  const { score, write } = cachedProject();
  const { stdout } = await score();
  expect(await score()).toEqual({ stdout, parsed: 0 });
  expect(await score([], 'two')).toEqual({ stdout, parsed: 2 });
  write({ 'b.ts': source('sekund') });
  expect(await score()).toEqual({ stdout: stdout.replace('second', 'sekund'), parsed: 1 });
});

test('--no-cache neither writes nor reads it', async () => {
  const { score, cache } = cachedProject();
  await score(['--no-cache']);
  expect(filesIn(cache)).toEqual([]);
  expect(await score(['--cache'])).toEqual(await score(['--no-cache']));
});

test.for([
  ['emptied', () => ''],
  ['cut off', (text: string) => text.slice(0, -20)],
  ['altered', (text: string) => text.replace(/first|second/g, 'third')],
] as const)('a cache that was %s changes no result, and mends', async ([, damage]) => {
  const { score, cache } = cachedProject();
  const first = await score();
  for (const file of filesIn(cache)) writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect(await score()).toEqual(first);
  expect((await score()).parsed).toBe(0);
});

test('a cache that cannot be written changes no result', async () => {
  const { score } = cachedProject();
  const first = await score();
  vi.stubEnv('GAUNTLET_CACHE_DIR', folder({ file: '' }).path('file/cache'));
  expect(await score()).toEqual(first);
});

test('a cache inside the work tree is not used', async () => {
  const { score, path, root } = cachedProject();
  vi.stubEnv('GAUNTLET_CACHE_DIR', path('.cache'));
  await score();
  expect((await score()).parsed).toBe(2);
  expect(filesIn(root)).toHaveLength(3);
});

const withCache = (root: string, line: string) => runIn(root, line.split(' '), { buildId: 'one' });

test('a baseline is checked anew after any change to it', async () => {
  const shop = await gated();
  vi.stubEnv('GAUNTLET_CACHE_DIR', folder().root);
  const check = () => withCache(shop.root, 'gauntlet check');
  const first = await check();
  expect(await check()).toEqual({ ...first, code: 0 });
  shop.write({ [BASELINE]: shop.read(BASELINE).replace(/"lines":\d+/, '"lines":-1') });
  expectRefusal(await check(), 'corrupt at .gauntlet/baseline.jsonl:2');
  expectRefusal(await check(), 'corrupt at .gauntlet/baseline.jsonl:2');
});

test('a test that was weakened is found from the cache as it is without', async () => {
  const spec = (body: string) => `it('adds', () => {\n  ${body}\n});\n`;
  const shop = await gated(undefined, { 'src/a.test.ts': spec('expect(add(1)).toBe(2);') });
  const cache = folder().root;
  vi.stubEnv('GAUNTLET_CACHE_DIR', cache);
  shop.write({ 'src/a.test.ts': spec('add(1);') });
  const check = () => withCache(shop.root, 'gauntlet check --only tests');
  const first = await check();
  expect(filesIn(cache)).not.toEqual([]);
  expect(await check()).toEqual({ ...first, code: 1 });
});

test('progress shows only on a long run, and clears its line', () => {
  const drawnAt = (...times: number[]) => {
    const drawn: string[] = [];
    let now = 0;
    const progress = progressLine(
      (text) => drawn.push(text.replace('\r\x1b[K', '')),
      () => now,
    );
    times.forEach((time, index) => {
      now = time;
      progress(index + 1, times.length);
    });
    return drawn;
  };
  expect(drawnAt(10, 20, 30)).toEqual([]);
  expect(drawnAt(10, 2000, 2001, 2002)).toEqual(['Parsing 2 of 4 files', '']);
});

test.each([
  ['XDG_CACHE_HOME', 'gauntlet'],
  ['LOCALAPPDATA', 'gauntlet'],
  ['HOME', '.cache/gauntlet'],
])('without a folder of its own, the cache is under %s', async (variable, subfolder) => {
  const { score, cache } = cachedProject();
  for (const name of ['GAUNTLET_CACHE_DIR', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) {
    vi.stubEnv(name, undefined);
  }
  vi.stubEnv(variable, cache);
  await score();
  expect(filesIn(join(cache, subfolder))).not.toEqual([]);
});
