import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { istanbul } from '../src/istanbul.ts';

const recorded = (name) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/fixtures/project/reports/${name}.json`, 'utf8'));
const read = async (report) => (await istanbul.read(JSON.stringify(report))).files;
const at = (line, column) => ({ start: { line, column }, end: { line, column: null } });
const EMPTY = { statementMap: {}, s: {}, fnMap: {}, f: {}, branchMap: {}, b: {} };

test('an entry may be wrapped in `data`', async () => {
  const report = recorded('jest');
  const wrapped = Object.entries(report).map(([path, data]) => [path, { data }]);
  expect(await read(Object.fromEntries(wrapped))).toEqual(await read(report));
});

test('negative columns and counts are clamped, and an implicit else has no place', async () => {
  const [file] = await read({
    'a.ts': {
      ...EMPTY,
      statementMap: { 0: at(2, -3) },
      s: { 0: 1 },
      branchMap: {
        0: { type: 'if', loc: at(2, 0), locations: [at(2, 0), { start: {}, end: {} }] },
      },
      b: { 0: [2, -1] },
    },
  });
  expect(file.statements).toEqual([{ line: 2, column: 0, hit: true }]);
  expect(file.branches.map(({ hit }) => hit)).toEqual([true, false]);
});

test('a default value is no branch', async () => {
  const branchMap = { 0: { type: 'default-arg', loc: at(1, 9) } };
  const entry = { ...EMPTY, statementMap: { 0: at(2, 2) }, s: { 0: 1 }, branchMap, b: { 0: [0] } };
  expect(await read({ 'a.ts': entry })).toMatchObject([{ branches: [] }]);
});

test('a report by lines may skip blank ones, as that of vitest 3 does', async () => {
  const entry = { ...EMPTY, statementMap: { 0: at(1, 0), 4: at(5, 0) }, s: { 0: 1, 4: 0 } };
  expect(await read({ 'a.ts': entry })).toMatchObject([{ measure: 'lines' }]);
});

test('each file of a mixed report keeps its measure, however short', async () => {
  const files = await read({
    'c8.js': recorded('c8')['/project/src/cart.js'],
    'jest.js': recorded('jest')['/project/src/cart.js'],
    'script.js': { ...EMPTY, statementMap: { 0: at(1, 0) }, s: { 0: 1 } },
  });
  expect(files.map(({ measure }) => measure)).toEqual(['lines', 'statements', 'statements']);
});

test.each([
  [JSON.stringify(recorded('jest')).slice(0, 500), 'it is cut off or is not valid JSON'],
  ['{"total": {"lines": {"pct": 100}}}', '"s" of total is missing'],
  [JSON.stringify({ a: { ...EMPTY, statementMap: { 0: at(1, 0) } } }), 'a count is missing'],
  [JSON.stringify({ a: { ...EMPTY, branchMap: { 0: {} }, b: { 0: 1 } } }), 'is not a list'],
])('refuses a damaged report, or a summary (%#)', (text, cause) => {
  expect(() => istanbul.read(text)).toThrow(cause);
});
