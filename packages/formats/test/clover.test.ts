import { expect, test } from 'vitest';
import { clover } from '../src/clover.ts';

const report = (content) => `<coverage><project>${content}</project></coverage>`;
const file = (lines) => report(`<file name="a.php">${lines}</file>`);

test('is told from Cobertura, which has the same root', () => {
  expect(clover.recognises(report(''))).toBe(true);
  expect(clover.recognises('<coverage><sources/><packages/></coverage>')).toBe(false);
});

test('finds files in and out of packages, and prefers a path to a name', async () => {
  const { files } = await clover.read(
    report('<file name="/a&amp;b.php"/><package><file name="c.js" path="/src/c.js"/></package>'),
  );
  expect(files.map(({ path }) => path).sort()).toEqual(['/a&b.php', '/src/c.js']);
});

test('a method row is a call, and no statement', async () => {
  const { files } = await clover.read(
    file('<line num="3" type="method" count="2" crap="1"/><line num="5" type="stmt" count="0"/>'),
  );
  expect(files).toMatchObject([
    { calls: [{ line: 3, hit: true }], statements: [{ line: 5, hit: false }] },
  ]);
});

test('a cond row is a statement, with its covered and uncovered branches', async () => {
  const { files } = await clover.read(
    file('<line num="2" count="4" type="cond" truecount="1" falsecount="2"/>'),
  );
  expect(files[0].statements).toEqual([{ line: 2, hit: true }]);
  expect(files[0].branches.map(({ hit }) => hit)).toEqual([true, false, false]);
});

test.each([
  [report('<file><line num="1" count="1"/></file>'), 'a file has no name'],
  [file('<line num="1" type="stmt"/>'), 'the count of line 1 is missing'],
  [file('<line num="1" count="1" type="cond" truecount="1" falsecount="1e9"/>'), 'line 1 has'],
  [file('<line num="1" count="1"/>').replace('</coverage>', ''), 'cut off'],
])('refuses %j', async (text, cause) => {
  await expect(clover.read(text)).rejects.toThrow(cause);
});
