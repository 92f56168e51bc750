import { readFileSync, truncateSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { LIMITS, MEGABYTE } from '@gauntlet/core';
import { analyse } from '@gauntlet/syntax';
import { expect, test, vi } from 'vitest';
import { adapters } from '../../src/adapters.ts';
import { expectRefusal, folder } from '../harness.ts';
import { ALL, coverageByFile, lcov, SCORE, source } from '../samples.ts';

vi.mock('node:v8', () => ({
  getHeapStatistics: () => ({ total_available_size: 20e6, used_heap_size: 10e6 }),
}));

const SMALL = { 'a.ts': source(), 'lcov.info': lcov({ 'a.ts': ALL }) };
const score = (text: string) => folder({ ...SMALL, 'b.ts': text }).run(SCORE);
const terms = (count: number) => `function sum(a) {\n  return ${'a + '.repeat(count)}a;\n}\n`;
const closures = (count: number) => `export const f =\n${'() => '.repeat(count)}0;\n`;

test('the manual states every limit', () => {
  const page = readFileSync(new URL('../../../../docs/limits.md', import.meta.url), 'utf8');
  for (const limit of Object.values(LIMITS))
    expect(page).toContain(`| ${limit.toLocaleString('en')} `);
});

test('a video named .ts is refused as what it is, and one NUL in a string is not', async () => {
  const packet = `G@\x11\x10\0B\0${'\xff'.repeat(181)}`;
  expectRefusal(await score(`\n${packet.repeat(20_000)}`), 'b.ts:1: NUL bytes');
  expect(await score('export const separator = "\0";\n')).toMatchObject({ code: 0 });
});

test('a report over the limit is refused', async () => {
  const project = folder(SMALL);
  truncateSync(project.path('lcov.info'), LIMITS.fileMegabytes * MEGABYTE + 1);
  expectRefusal(await project.run(SCORE), 'lcov.info is larger than the limit of 500 MB');
});

test('a report that the heap cannot hold is refused, with the size to give it', async () => {
  const { run } = folder({ ...SMALL, 'lcov.info': SMALL['lcov.info'].padEnd(6 * MEGABYTE) });
  expectRefusal(await run(SCORE), 'lcov.info has 6 MB', '--max-old-space-size=58');
});

test('a source over the limit is refused, unless it is generated', async () => {
  const large = source().padEnd(LIMITS.sourceMegabytes * MEGABYTE + 1, `${' '.repeat(99)}\n`);
  expectRefusal(await score(large), 'b.ts:1: it is larger than the limit of 10 MB');
  expect(coverageByFile(await score(`// @generated\n${large}`))).toEqual({ 'a.ts': 100 });
});

test('a long expression is scored up to the limit', async () => {
  expect(coverageByFile(await score(terms(5000)))).toEqual({ 'a.ts': 100, 'b.ts': 0 });
  expectRefusal(await score(terms(LIMITS.syntaxDepth)), 'b.ts:2: syntax nests deeper than');
});

test('nested functions are scored up to the limit', async () => {
  expect(coverageByFile(await score(closures(LIMITS.functionDepth)))).toHaveProperty(['b.ts']);
  expectRefusal(await score(closures(LIMITS.functionDepth + 1)), 'b.ts:2: functions nest deeper');
});

test('a rule that runs out of stack refuses the file', async () => {
  const [adapter] = adapters;
  const endless = (): never => endless();
  const analysis = await analyse(
    { ...adapter, syntax: { ...adapter.syntax, repair: endless } },
    { path: `a${adapter.dialects[0].extensions[0]}`, text: ')(', isTest: false },
  );
  expect(analysis).toMatchObject({ status: 'refused', reason: expect.stringMatching('too deep') });
});

test('a parse that outlasts the limit is refused, unless it only waited', async (context) => {
  context.onTestFinished(() => void vi.restoreAllMocks());
  let now = 0;
  vi.spyOn(process, 'uptime').mockImplementation(() => (now += 10));
  expect(coverageByFile(await score(terms(500)))).toHaveProperty(['b.ts']);
  vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: 31e6, system: 0 });
  expectRefusal(await score(terms(500)), 'b.ts:1: parsing took longer than the limit');
});

test.for(['Cobertura', 'Clover'])('%s entities are neither expanded nor read', async (format) => {
  const outside = pathToFileURL(folder({ name: 'a.ts' }).path('name'));
  const body = (name: string) =>
    format === 'Clover'
      ? `<project><file name="${name}"><line num="2" count="1"/></file></project>`
      : `<packages><class filename="${name}"><line number="2" hits="1"/></class></packages>`;
  const scored = (declarations: string, name: string) => {
    const report = `<!DOCTYPE coverage [${declarations}]><coverage>${body(name)}</coverage>`;
    return folder({ ...SMALL, 'lcov.info': report }).run(SCORE);
  };
  const laughs = Array.from(
    { length: 12 },
    (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`,
  );

  expect(coverageByFile(await scored('<!ENTITY e "x">', 'a.ts'))).toEqual({ 'a.ts': 100 });
  expectRefusal(await scored('<!ENTITY e "a.ts">', '&e;'), 'in the report: &e;');
  expectRefusal(await scored(`<!ENTITY e0 "a">${laughs.join('')}`, '&e12;'), 'report: &e12;');
  expectRefusal(await scored(`<!ENTITY e SYSTEM "${outside}">`, '&e;'), /external|report: &e;/i);
});
