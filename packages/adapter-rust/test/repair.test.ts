import { factsOf } from '@gauntlet/adapter-kit';
import { complexityOf } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { rust } from '../src/index.ts';

const STATEMENTS = [
  'let b = &raw;',
  'g(&raw[..], &raw, &raw const x);',
  'let S { #[cfg(x)] a, .. } = s;',
  'let S { a, #[cfg(feature = "]")] b: c, .. } = s;',
  'let t = (1, #[cfg(x)] 2);',
  'let a = #[allow(x)] 1;',
  'str![a];',
  'try!(g());',
  'm!(~a);',
  'm!($ a);',
  'g::<-1>();',
  'let S::<T> { a } = s;',
  'S { a, .. } = s;',
  `let b = (&raw, '"', r#"a " // ~"#); /* /* " */ */`,
];

const ITEMS = [
  'unsafe extern "C" { safe fn g(); pub safe static A: u8; }',
  'unsafe extern "C" { pub unsafe fn g(); pub unsafe static A: u8; }',
  'extern "C" { pub type T; }',
  'struct A<T> where T: X;',
  'impl A where (): X {}',
  "type A = Box<dyn 'static + T>;",
];

async function outline(text: string): Promise<string[]> {
  const { units } = await factsOf(rust, 'a.rs', text);
  return units.slice(1).map((unit) => `${unit.name}:${unit.line} cc=${complexityOf(unit)}`);
}

test.each(STATEMENTS)('scores a function with %s', async (statement) => {
  const text = `fn f() {\n${statement}\nif a {} }\nfn next() { while a && b {} }`;
  expect(await outline(text)).toEqual(['f:1 cc=2', 'next:4 cc=3']);
});

test.each(ITEMS)('scores what follows %s', async (item) => {
  expect(await outline(`${item}\nfn next() { if a {} }`)).toEqual(['next:2 cc=2']);
});

test('scores a closure with an attribute on its parameter', async () => {
  const text = 'fn f() { let g = |#[allow(x)] a| a || b; }';
  expect(await outline(text)).toEqual(['f:1 cc=1', 'f.g:1 cc=2']);
});

test('a repair keeps names and test attributes', async () => {
  const text = 'fn raw() { g(&raw); }\n#[cfg(test)]\nmod checks { #[test] fn t() {} }';
  expect(await outline(text)).toEqual(['raw:1 cc=1']);
});

test('a comment after a dropped attribute ends where it did', async () => {
  const text = 'fn f() { (1, #[cfg(x)] // why\n a && b); }';
  expect(await outline(text)).toEqual(['f:1 cc=2']);
});

test('repairs the input of a macro', async () => {
  expect(await outline('items! { fn f() { g(&raw); } }')).toEqual(['f:1 cc=1']);
});

test.each(['let = ;', 'if { ) }', 'g(&raw;'])('refuses %s at its line', async (broken) => {
  const text = `fn f() { g(&raw); }\nfn g() {\n${broken}\n}\n`;
  await expect(outline(text)).rejects.toThrow(/^a\.rs:3: syntax error/);
});
