import { expect, test } from 'vitest';
import { factsOf } from '../../adapter-kit/src/index.ts';
import { go } from '../../adapter-go/src/index.ts';
import { python } from '../../adapter-python/src/index.ts';
import { typescript } from '../../adapter-typescript/src/index.ts';
import { misfit, offsetOf, placeRecord, sourceText } from '../src/index.ts';

const recordOf = (measure, statements) => ({
  path: '',
  measure,
  statements,
  branches: [],
  calls: [],
});
const lines = (numbers) =>
  recordOf(
    'lines',
    numbers.map((line) => ({ line, hit: true })),
  );
const span = ([line, column, endLine, endColumn]) => ({
  line,
  column,
  end: { line: endLine, column: endColumn },
  hit: true,
});

async function misfitOf(adapter, text, record) {
  const facts = await factsOf(adapter, `a${adapter.dialects[0].extensions[0]}`, text);
  const source = sourceText(text);
  return misfit({ record, source, facts, probes: placeRecord(record, source, facts) });
}

const SHORT = 'def f(a):\n    a += 1\n\n    a += 2\n\n    return a\n';
const SHORT_LINES = [1, 2, 4, 6];
const LONG = `def g(a):\n${'    a += 1\n'.repeat(99)}`;
const afterLong = lines(
  [...Array(100).keys()].map((nth) => nth + 1).concat(SHORT_LINES.map((line) => line + 100)),
);

test('lines fit the text that they were measured on', async () => {
  expect(await misfitOf(python, SHORT, lines(SHORT_LINES))).toBeUndefined();
  expect(await misfitOf(python, LONG + SHORT, afterLong)).toBeUndefined();
});

test('a line past the end does not fit', async () => {
  expect(await misfitOf(python, SHORT, lines([1, 9]))).toBe('it lists line 9, and the file has 6');
});

test('lines without code do not fit', async () => {
  expect(await misfitOf(python, `# New.\n${SHORT}`, lines(SHORT_LINES))).toContain('line 1 where');
});

test('a line inserted near the end of a long file shows as a shift', async () => {
  const edited = LONG + SHORT.replace('\n', '\n    a = 0\n');
  expect(await misfitOf(python, edited, afterLong)).toContain('moved away');
});

test('excluded statements are no shift, though the lines after them would fit there', async () => {
  const text = 'def f():  # pragma: no cover\n    a()\n    b()\n    c()\n\nA = 1\nB = 2\nC = 3\n';
  expect(await misfitOf(python, text, lines([6, 7, 8]))).toBeUndefined();
});

test('a closing brace may follow a comment or a bracket that is not listed', async () => {
  const body = '  if (a) {\n    a++;\n    // why\n  }\n  g(\n    a,\n  );\n}\n';
  const text = `function f(a) {\n${body}function h(a) {\n${body}`;
  const listed = [1, 2, 3, 5, 6, 7, 9];
  const record = lines([...listed, ...listed.map((line) => line + 9)]);
  expect(await misfitOf(typescript, text, record)).toBeUndefined();
});

const BEFORE_TYPE = 'function g(a) {\n  a++;\n  a++;\n  a++;\n}\n';

test.each([
  ['a parameter', 'function f(\n  a: Map<\n    A,\n    B\n  >,\n) {\n  g(a);\n}\n'],
  ['an argument', 'const b = g(\n  a as Map<\n    A,\n    B\n  >,\n);\ng(\n  b);\n'],
])('a bracket may follow the erased type of %s', async (_, rest) => {
  const record = lines([1, 2, 3, 4, 5, 6, 7, 11, 12, 13]);
  expect(await misfitOf(typescript, BEFORE_TYPE + rest, record)).toBeUndefined();
});

test('a bracket shows a shift where statements are missed', async () => {
  const text = `function f(a) {\n  g();\n  if (a) {\n    a++;\n  }\n  h(\n    a,\n  );\n  a++;\n}\n`;
  expect(await misfitOf(typescript, text, lines([2, 3, 4, 6, 9]))).toBeUndefined();
  expect(await misfitOf(typescript, text, lines([2, 3, 5, 8]))).toContain('moved away');
});

test('a statement may be one column early, and no more', async () => {
  const text = 'export function f() {\n  imported();\n}\n';
  const at = (column) => recordOf('statements', [{ line: 2, column, hit: true }]);
  expect(await misfitOf(typescript, text, at(1))).toBeUndefined();
  expect(await misfitOf(typescript, text, at(0))).toMatch('line 2');
});

test('a docstring may be listed', async () => {
  expect(await misfitOf(python, '"""Says."""\n\ndef f(): pass\n', lines([1, 3]))).toBeUndefined();
});

const JUMP = 'package p\nfunc f() {\n\tif a {\n\t}\nagain:\n\tg()\n}\n';
const JUMP_BLOCKS = recordOf(
  'blocks',
  [
    [2, 9, 3, 6],
    [6, 1, 6, 4],
  ].map(span),
);

test('blocks may leave out a label, and no other statement', async () => {
  expect(await misfitOf(go, JUMP, JUMP_BLOCKS)).toBeUndefined();
  expect(await misfitOf(go, JUMP.replace('again:', '\ta := 1'), JUMP_BLOCKS)).toBe(
    'it lacks the statement on line 5',
  );
});

test.each([
  [1, undefined],
  [0, undefined],
  [2, 'it lists code on line 3 where there is none'],
  [20, 'it lists code on line 3 where there is none'],
])('a position at column %i of `\\tif a {` gives %s', async (column, cause) => {
  const record = recordOf('statements', [{ line: 3, column, hit: true }]);
  expect(await misfitOf(go, JUMP, record)).toBe(cause);
});

test('byte columns become offsets in UTF-16', () => {
  const record = { ...lines([]), byteColumns: true };
  expect(offsetOf(record, sourceText('a\nö価🛒x'), { line: 2, column: 9 })).toBe(6);
});
