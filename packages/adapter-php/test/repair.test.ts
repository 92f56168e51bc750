import { factsOf } from '@gauntlet/adapter-kit';
import { complexityOf } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { php } from '../src/index.ts';

async function outline(code: string): Promise<string[]> {
  const { units } = await factsOf(php, 'a.php', `<?php ${code}`);
  return units.slice(1).map((unit) => `${unit.name}:${unit.line} cc=${complexityOf(unit)}`);
}

test.each([
  'readonly string $a',
  'readonly public string $a',
  'public private(set) string $a',
  'private(set) ?A $a, protected(set) readonly A|B $b',
  'final public string $a',
  'final string $a',
])('scores a constructor that promotes %s', async (parameters) => {
  const code = `final class A { readonly int $n; function __construct(${parameters}) { if ($a) {} }
    final public function next($a) {} }`;
  expect(await outline(code)).toEqual(['A::__construct:1 cc=2', 'A::next:2 cc=1']);
});

test.each([
  ['$b = clone($a, ["x" => $a ? 1 : 2]); $c = clone $a;', 2],
  ['(void) g();', 1],
  ['exit(status: 1);', 1],
  ['$b = match ($a) { 1 => 2, default, => 3 };', 2],
  ['echo "$a[class]";', 1],
  ['echo "\\0$a->class\\0$b";', 1],
  ['$a = clone $b = clone $c->d = g();', 1],
  ['?><?xml version="1.0" ?><?php if ($a) {}', 2],
  ['enum();', 1],
  ["$a = ['\0' => 1];", 1],
  ['$🦀 = 🦀();', 1],
])('scores a function with %s', async (statement, cc) => {
  const code = `function f() { ${statement} }\nfunction next() { if ($a) {} }`;
  expect(await outline(code)).toEqual([`f:1 cc=${cc}`, 'next:2 cc=2']);
});

test.each(['use A\\{B, C,};', 'use \\A\\{B};', 'declare(strict_types=1, ticks=1);'])(
  'scores what follows %s',
  async (header) => {
    expect(await outline(`${header}\nfunction next() {}`)).toEqual(['next:2 cc=1']);
  },
);

test('what follows __halt_compiler is data', async () => {
  const code = 'function f() {}\n__halt_compiler();\n} function g() {} {{ "';
  expect(await outline(code)).toEqual(['f:1 cc=1']);
});

test('__halt_compiler in a string hides nothing', async () => {
  const code = '$a = "\n__halt_compiler();\n"; (void) g(); function f() {}';
  expect(await outline(code)).toEqual(['f:3 cc=1']);
});

test('a repair keeps names', async () => {
  expect(await outline('function 🦀() { (void) g(); }')).toEqual(['🦀:1 cc=1']);
});

test.each(['$a = ;', 'if ($a {}', 'clone($a, ;'])('refuses %s at its line', async (broken) => {
  const code = `(void) g();\nfunction f() {\n${broken}\n}\n`;
  await expect(outline(code)).rejects.toThrow(/^a\.php:3: syntax error/);
});
