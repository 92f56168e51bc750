import { BLOCK_MARK } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { lcov } from '../src/lcov.ts';

const record = (...rows) => ['SF:a.c', ...rows, 'end_of_record', ''].join('\n');
const hit = (line) => ({ line, hit: true });
const missed = (line) => ({ line, hit: false });

async function read(...rows) {
  return (await lcov.read(record(...rows))).files[0];
}

test('reads lines, and ignores totals, checksums, comments and unknown tags', async () => {
  const rows = ['VER:2', '# DA:9,1', 'DA:2,3,Zm9v', 'DA:4,0', 'MCDC:2,2,t,1,0,a', 'LF:7', 'LH:7'];
  expect(await read(...rows)).toEqual({
    path: 'a.c',
    measure: 'lines',
    statements: [hit(2), missed(4)],
    branches: [],
    calls: [],
  });
});

test('a count may pass the safe integers', async () => {
  expect((await read('DA:2,18446744073709551615')).statements).toEqual([hit(2)]);
});

test('a path may hold colons and commas, and may repeat', async () => {
  const text = 'TN:\r\nSF:C:\\a,b.c\r\nDA:2,1\r\nend_of_record\r\n'.repeat(2);
  const { files } = await lcov.read(text);
  expect(files.map(({ path, statements }) => [path, statements])).toEqual([
    ['C:\\a,b.c', [hit(2)]],
    ['C:\\a,b.c', [hit(2)]],
  ]);
});

test('a branch may be text with commas, and `-` means never reached', async () => {
  const { branches } = await read('BRDA:3,e0,f(a, b),2', 'BRDA:3,U1,1,-', 'BRDA:4,0,0,0');
  expect(branches).toMatchObject([hit(3), missed(3), missed(4)]);
  expect(new Set(branches.map(({ id }) => id)).size).toBe(3);
});

test.each([
  ['without an end line', ['FN:1,f', 'FN:5,g', 'FNDA:0,g', 'FNDA:2,f']],
  ['with an end line', ['FN:1,3,f', 'FN:5,6,g<a, b>', 'FNDA:2,f', 'FNDA:0,g<a, b>']],
  ['of one name', ['FN:1,f', 'FN:5,f', 'FNDA:2,f', 'FNDA:0,f']],
  ['by index', ['FNL:0,1,3', 'FNA:0,2,f', 'FNL:1,5', 'FNA:1,0,g']],
])('reads functions %s', async (_, rows) => {
  expect((await read(...rows)).calls).toEqual([hit(1), missed(5)]);
});

test("V8's blocks are calls, not branches", async () => {
  const { branches, calls } = await read('DA:1,1', 'DA:2,1', 'BRDA:2,0,0,1');
  expect(branches).toEqual([]);
  expect(calls).toContainEqual({ ...hit(2), id: BLOCK_MARK });
});

test.each([
  [['DA:1,1', 'DA:2,1']],
  [['DA:1,1', 'DA:2,1', 'BRDA:2,0,0,1', 'BRDA:2,0,1,0']],
  [['DA:1,1', 'DA:3,1', 'BRDA:3,0,0,1']],
])("%j is not taken for V8's", async (rows) => {
  expect((await read(...rows)).calls).toEqual([]);
});

test.each([
  [`${record('DA:1,1')}SF:b.c\nDA:1,`, 'cut off'],
  [`SF:b.c\nDA:1,1\n${record()}`, 'exactly one file'],
  [record('DA:1'), 'the count of line 1 is missing'],
  [record('DA:one,1'), 'a line number is not a whole number'],
])('refuses %j', (text, cause) => {
  expect(() => lcov.read(text)).toThrow(cause);
});
