import { factsOf } from '@gauntlet/adapter-kit';
import { complexityOf } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { python } from '../src/index.ts';

const LAST = 'def last(a):\n    return a or 1\n';

test.each([
  ['a default on a function', 'def g[T = int, *Ts = *tuple[int], **P = [int]](): ...', 1],
  ['a default on a class', 'class C[T: (int, str) = int]: pass', 1],
  ['a default on an alias', 'type A[T = dict[str, int]] = list[T]', 1],
  ['a dedent after an operator', 'x = (a or\n  b)', 2],
  ['a dedent after a dot', 'x = (a.  # (\n# why\nb or\nc)', 2],
  ['a comment under a decorator', '@wrap(\n        1)\n# why\n\n# not\n    def g(): ...', 1],
  ['= as a fill', 'x = f"{a:=^10}{a or b:=>4}"', 2],
  ['an unpacked display', 'x = *[a or b], 2', 2],
  ['a double subscript', 'x: A[B][C] = a or b', 2],
  ['an unpacked annotation', 'def g(*args: *a.b): ...', 1],
  ['a lazy import', 'lazy import a\n    lazy from a import b', 1],
  ['unpacking in comprehensions', 'x = {**a for a in b}, [*a for a in b], {**a, 1: 2}', 3],
])('scores %s', async (_, code, complexity) => {
  const text = `def first(a, b):\n    ${code}\n    assert a\n\n${LAST}`;
  const { units } = await factsOf(python, 'a.py', text);
  const outermost = units.filter((unit) => unit.parent === 0);
  expect(outermost.map((unit) => [unit.name, unit.line, complexityOf(unit)])).toEqual([
    ['first', 1, complexity + 1],
    ['last', text.split('\n').length - 2, 2],
  ]);
});

const indented = (gap, comment) => `def f(a):\n    return (a + "#" +  ${comment}\n${gap}b)\n`;

test.each(['# noqa: E501', '# ruff: disable[E501]', '# pyre-fixme', '# mypy: allow-untyped-defs'])(
  'a repair loses nothing of %s before a dedented line',
  async (comment) => {
    const summary = async (text) => {
      const { hatches, comments, units } = await factsOf(python, 'a.py', text);
      return { hatches, comments, fingerprint: units[1].fingerprint };
    };
    const clean = await summary(indented('        ', comment));
    expect(clean.hatches).toHaveLength(1);
    expect(await summary(indented('', comment))).toEqual(clean);
  },
);

test('each comment under a decorator is read by itself', async () => {
  const text = 'class C:\n    @wrap\n# nosec\n# not_a_rule\n    def g(): ...\n';
  const { hatches, comments } = await factsOf(python, 'a.py', text);
  expect(hatches).toMatchObject([{ line: 3, rules: [] }]);
  expect(comments).toHaveLength(4);
});

const commented = (run) =>
  `${run}def f(a):\n    s = """\n${run}# """\n${run.replaceAll('# ', '    # ')}${run}${LAST}`;

test('a long run of comments is read as it is written', async () => {
  const text = commented('# a\n\n# noqa\n'.repeat(60));
  const unprepared = { ...python, syntax: { ...python.syntax, prepare: undefined } };
  expect(await factsOf(python, 'a.py', text)).toEqual(await factsOf(unprepared, 'a.py', text));
});

test('a run of comments that the grammar would take minutes over is read', async () => {
  const text = `x = 1\n${'# one line of very many\n'.repeat(30_000)}${LAST}`;
  expect((await factsOf(python, 'a.py', text)).comments).toHaveLength(60_000);
});

test('a form feed is not indentation', async () => {
  const { units } = await factsOf(python, 'a.py', `x = 1\n\f${LAST}`);
  expect(units[1]?.name).toBe('last');
});

test.each([
  ['a missing colon', 'def f(a):\n    x = 1\n    if a\n        return 1', 3],
  ['an open bracket', 'def f(a):\n    x = 1\n    g(a,\n    return 1', 3],
  ['a stray bracket', 'def f(a):\n    g(a))', 2],
  ['the wrong bracket', 'def f(a):\n    g([a)', 2],
  ['an open string', 'def f(a):\n    x = "a\n    return x', 2],
  ['an open docstring', 'def f(a):\n    """Says\n    return a', 2],
  ['half an expression', 'def f(a):\n    x = 1\n    return a + * / 2', 3],
  ['a merge conflict', 'def f(a):\n    x = 1\n<<<<<<< ours\n    return 1', 3],
  ['a body that is not indented', 'x = 1\ndef f(a):\nif a:\n    return 1', 2],
  ['a branch without a body', 'def f(a):\n    if a:\n    return 1', 2],
  ['an unexpected indent', 'def f(a):\n    x = 1\n        if a: return 1', 3],
  ['a dedent to no level', 'def f(a):\n    x = 1\n  if a: return 1', 3],
  ['a method out of line', 'class C:\n    def f(a):\n        pass\n      def g(a): pass', 4],
  ['damage beside a repair', 'def f[T = int](a):\n    x = 1\n    return a + * / 2', 3],
])('refuses %s at its line', async (_, code, line) => {
  await expect(factsOf(python, 'a.py', `${code}\n\n${LAST}`)).rejects.toThrow(
    `a.py:${line}: syntax error`,
  );
});
