import { factsOf } from '@gauntlet/adapter-kit';
import { complexityOf } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { go } from '../src/index.ts';

const LAST = 'func last() bool { return a || b }\n';

test.each([
  ['new with values', 'func f() { g(new(42), new(h(a || b)), new(T{}), new([]int{1})) }', 'f', 2],
  ['new beside types', 'func f() { g(make([]int, *new(1)), new(new(a && b)), new([]T)) }', 'f', 2],
  ['a shadowed make', 'func f() { make(1, a || b, ")") }', 'f', 2],
  ['a generic method', 'func (r *R[K]) M[T []K](a T) bool { return a || b }', 'R.M', 2],
  ['a group with spaces', 'func f() { var ( x = a || b ) }', 'f', 2],
  ['a group on its line', 'func f() {\n\tconst (x = iota; y)\n\tg(a || b)\n}', 'f', 2],
  ['a group with no room', 'var (x = 1)\nfunc f() {}', 'f', 1],
  ['a group of types', 'func f() { type ( A int; B int ) }', 'f', 1],
  ['generics', 'type S[T any] = []T\nfunc f[T any]() { for range 3 {} }', 'f', 2],
])('scores %s', async (_, code, name, complexity) => {
  const { units } = await factsOf(go, 'a.go', `package p\n${code}\n${LAST}`);
  expect(units.slice(1).map((unit) => [unit.name, complexityOf(unit)])).toEqual([
    [name, complexity],
    ['last', 2],
  ]);
});

test('scores a file that ends in a type without a line end', async () => {
  const { units } = await factsOf(go, 'a.go', `package p\n${LAST}type T int`);
  expect(units[1]?.name).toBe('last');
});

test.each([
  ['a missing brace', 'func f() {\n\tif a {\n\t\tg()\n}', 2],
  ['a stray brace', 'func f() {\n}\n}', 4],
  ['an open call', 'func f() {\n\tg(a,\n}', 3],
  ['an open string', 'func f() {\n\tg("a)\n}', 3],
  ['half an expression', 'func f() {\n\tg()\n\tx := a + / b\n}', 4],
  ['a merge conflict', 'func f() {\n\tg()\n=======\n\th()\n}', 4],
  ['damage beside a repair', 'func f() {\n\tg(new(1))\n\tg(new(1 +))\n}', 4],
])('refuses %s at its line', async (_, code, line) => {
  await expect(factsOf(go, 'a.go', `package p\n${code}\n${LAST}`)).rejects.toThrow(
    `a.go:${line}: syntax error`,
  );
});
