import { factsOf } from '@gauntlet/adapter-kit';
import { complexityOf, each } from '@gauntlet/core';
import { describe, expect, test } from 'vitest';
import { typescript } from '../src/index.ts';

const VALID = {
  'a.ts': [
    'f<typeof import("m")>();',
    'f<import("m").T>();',
    'let a: import("m").T[], b: import("m").T<U>, c: keyof import("m").T;',
    'export type * from "m";',
    'export type * as n from "m";',
    'export { a } from "m" with { type: "json" };',
    'import defer * as m from "m";',
    'import source m from "m";',
    'interface B<in T> {}',
    'class B<const in T, out /* why */ U> {}',
    'class B<out T, in out U extends any> {}',
    'type B<out T> = T',
    'tag<{ a: 1 }>`x`;',
    'tag<T[]>`x`;',
    'tag<T>`x`;',
    'a = i < unique.length;',
    'let using = 1; using.a = using;',
    'using x: T = y;',
    'await using x: T = y;',
    'class A { static accessor x = 1; override accessor y = 2; accessor = 3; }',
    'abstract class A { abstract override x: T; }',
    'class A { @dec({ override: 1 }) static accessor x; }',
    'export @dec class A { static accessor x; }',
    'interface A {\n<T>(a: T): T\n<T>(a: T, b: T): T\n}',
    'interface A {\na: 1\nin: 2\nin_x: 3\n}',
    'interface A { abstract: string }',
    'type A = { [symbol: string]: 1 };',
    'class A { [symbol: string]: 1 }',
    'type A = (any) => void;',
    'type A = (any) => any',
    'export default function (a: string): void;',
    'declare module "m" { global { var a: 1 } }',
    'a = "\0" + `\0`; // \0',
    'a = <T>b as{ in: import("m").T[] };',
    'let twice: import("m").T[]; let twice;',
  ],
  'a.tsx': ['a = <p>R&D</p>;', 'a = <a href="?a=1&b=2" />;', 'a = <A<import("m").T[]> b="&" />;'],
  'a.js': [
    'a = <label class="a" for="b" in="c">R&D</label>;',
    'import { if as b } from "m";',
    'let a; export { a as class };',
    'import a from "m" assert { type: "json" };',
    'export * from "m" with { type: "json" };',
    'export a from "m";',
    'class A { accessor x = 1; static accessor y; }',
    'import defer * as m from "m";',
    'var abstract, declare, namespace, type, as, satisfies, keyof, infer; a = b < keyof > infer;',
    'var interface = 1, let = 2, yield = 3, await = 4, async = 5; interface.a = static;',
    'a = b < c > d;',
    'a = 1\nin_x = 2\ninstanceof$ = 3',
    'with (a) b = 010 + 09.5;',
    'a = tag`\\unicode \\xz`;',
    'a = /[[a-z]--[b]]/v;',
    'a = "\u2028";',
    '<!-- old\na = 1;',
    'return;',
  ],
  'flow.js': [
    'import typeof A, { type B, typeof C } from "m";',
    'type A = {| +a: ?string, ...B |}; export opaque type C: string = string;',
    'declare function g(a: mixed): boolean %checks(typeof a === "string");',
    'declare export default class A {}',
    'export interface A { +a: (string) => void }',
    'const a = ((b: any): Array<?string>);',
    'class A<+T: B = C> extends D<*> implements E<?F> { static +a: ?T; declare b: T; }',
    'const a = useRef<?{| b: 1 |}>(null);',
    'export enum A of string { B = "b" }',
  ],
};

const between = (code) =>
  `function before(a) { if (a) b(); }\n${code}\nfunction after(a) { return a && b; }\n`;

async function functionsIn(path, text) {
  const { units } = await factsOf(typescript, path, text);
  return units.slice(1).map((unit) => `${unit.line} ${unit.name} ${complexityOf(unit)}`);
}

describe.each(Object.entries(VALID))('%s', (path, snippets) => {
  test.each(snippets)('scores the functions around %j', async (code) => {
    const last = 2 + code.split('\n').length;
    expect(await functionsIn(path, between(code))).toEqual(['1 before 2', `${last} after 2`]);
  });
});

test.each([
  ['a.ts', 'function f() { for (using x of y) z(); }', ['1 f 2']],
  ['a.ts', 'const using = () => i < unique.length || b;', ['1 using 2']],
  ['a.ts', 'class A { static accessor "a&b" = () => 1; }', ['1 A.a&b 1']],
  ['a.ts', 'tag<T[]>`${(a) => a ?? b}`;', ['1 <anonymous> 2']],
  ['a.tsx', 'const A = () => <p>R&D\n{a && b.map(() => 1)}</p>;', ['1 A 2', '2 A.<anonymous> 1']],
  ['a.js', 'function f<T: A>(a?: ?T = b || c): %checks { return !!a; }', ['1 f 2']],
  ['a.js', 'const f = async <T>(a: ?T): Promise<?T> => (a: any) ?? b;', ['1 f 2']],
])('scores repaired code itself: %s %j', async (path, text, functions) => {
  expect(await functionsIn(path, text)).toEqual(functions);
});

test.each([
  ['a.ts', 'function f() {\n  if (a {}\n}', 'a.ts:2: syntax error: Unexpected token, expected ")"'],
  ['a.ts', 'type A = import("m").T[];\n\nlet a = 1 2;', 'a.ts:3: syntax error: Missing semicolon'],
  ['a.ts', 'let a;\nlet b = "c;\n', 'a.ts:2: syntax error: Unterminated string constant'],
  ['a.js', 'let a: ?T;\n<<<<<<< HEAD\n', 'a.js:2: syntax error: Unexpected token'],
  ['a.tsx', 'a = <b>\n</c>\n);', 'a.tsx:3: syntax error'],
])('refuses broken code with its line: %s %j', async (path, text, message) => {
  await expect(factsOf(typescript, path, text)).rejects.toThrow(message);
});

const COMMON = [
  'interface A<in T, out U = any, in out V extends any> { a: any }',
  'interface A {\n  <T>(a: T): any // one\n  /** two */\n  <\n    T extends B<any>\n  >(): T\n}',
  'type A = `\\`${any}`;',
  'const f = // a note\n  <T>(a: T) => a;',
  'const f = () =>\n  <T>(a: T) => a;',
];

test.each(COMMON)('reads %j at the first attempt', async (code) => {
  const unrepaired = { ...typescript, syntax: { ...typescript.syntax, repair: undefined } };
  const { units, hatches } = await factsOf(unrepaired, 'a.ts', between(code));
  expect(units.at(-1).name).toBe('after');
  expect(hatches).toHaveLength(code.split('any').length - 1);
});

test.each([
  ['function f\n  <T>(a: T) { return a || b; }', ['1 f 2']],
  ['function f() { if (a) b(); else\n  <T>(c).d(() => 1); }', ['1 f 2', '2 f.<anonymous> 1']],
  ['const f = () => `\\\\` || `\\``;', ['1 f 2']],
  ['const f = (() => 1) as A.B.C;', ['1 f 1']],
])('scores %j, which is like a gap in the grammar', async (text, functions) => {
  expect(await functionsIn('a.ts', text)).toEqual(functions);
});

const TYPED = `
export interface A<T = any> { a: any /* one */; b: Map<any, // two\r
  any> }
declare const c: any
export function d(e: any[], f: (g: any) => any): { h: any };
export function d(e: Set<any> | any): any { return (i) => i as Array<any> }
`;
const STUMBLE = 'export type * from "m";';

test('a repair changes no function, fingerprint, comment or hatch', async () => {
  const clean = await factsOf(typescript, 'a.ts', TYPED + ' '.repeat(STUMBLE.length));
  const repaired = await factsOf(typescript, 'a.ts', TYPED + STUMBLE);
  expect(repaired).toEqual(clean);
});

/** A hatch in a type that was blanked applies to its whole declaration, so its context is wider. */
const withoutContexts = (facts) => ({
  ...facts,
  hatches: facts.hatches.map((hatch) => ({ ...hatch, context: '' })),
});

const namespaced = (last: string) => `namespace N {${TYPED}${last}}`;

test('in the statement that needs it, a repair changes only the context of hatches', async () => {
  const clean = await factsOf(typescript, 'a.ts', namespaced(' '.repeat(STUMBLE.length)));
  const repaired = await factsOf(typescript, 'a.ts', namespaced(STUMBLE));
  expect(withoutContexts(repaired)).toEqual(withoutContexts(clean));
});

test('each `any` is still a type after a repair', async () => {
  const offsets = [];
  const note = (node) => {
    if (node.text === 'any') offsets.push(node.startIndex);
    return [];
  };
  const syntax = { ...typescript.syntax, branches: each(['predefined_type'], note) };
  const text = namespaced(STUMBLE);
  await factsOf({ ...typescript, syntax }, 'a.ts', text);
  expect(offsets).toEqual(Array.from(text.matchAll(/any/g), ({ index }) => index));
});
