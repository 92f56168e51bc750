import { factsOf } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { adapters } from '../src/adapters.ts';

async function hatchesOf(path: string, text: string) {
  const adapter = adapters.find(({ dialects }) =>
    dialects.some(({ extensions }) => extensions.some((end) => path.endsWith(end))),
  );
  if (!adapter) throw new Error(`No adapter reads ${path}.`);
  return (await factsOf(adapter, path, text)).hatches;
}

async function contextOf(path: string, text: string) {
  const hatches = await hatchesOf(path, text);
  expect(hatches).toHaveLength(1);
  return hatches[0]?.context;
}

// Each row has a hatch, the same hatch after an honest edit, and its like on other code.
test.each([
  [
    'a.ts',
    'function f() { send("a", b as any); }',
    "function g() {\n  first();\n  send(\n    'a', // why\n    b as any,\n  )\n}",
    'function f() { send("a", c as any); }',
  ],
  [
    'a.test.ts',
    'it.skip("adds", () => { add(1); });',
    "it.skip('sums', () => {\n  add(1)\n})",
    'it.skip("adds", () => { add(2); });',
  ],
  ['a.ts', 'type A = B | any;', 'type A =\n  | B\n  | any', 'type A = C | any;'],
  ['a.py', "x = br'a', 0XFF  # noqa", 'x = rb"a", 0xff  # noqa', 'x = 0xff  # noqa'],
  ['a.py', 'x = f(a, b)  # noqa', 'x = f(\n    a,  # noqa\n    b,\n)', 'x = f(a, c)  # noqa'],
  [
    'test_a.py',
    '@pytest.mark.skip\ndef test_a(): add(1)',
    '@pytest.mark.skip(reason="why")\ndef test_b():\n    add(1)',
    '@pytest.mark.skip\ndef test_a(): add(2)',
  ],
  [
    'a_test.go',
    'package a\nfunc TestA(t *testing.T) { t.Skip(); add(1) }',
    'package a\nfunc TestB(t *testing.T) {\n\tt.Skip()\n\tadd(1)\n}',
    'package a\nfunc TestA(t *testing.T) { t.Skip(); add(2) }',
  ],
  [
    'a.rs',
    '#[test] #[ignore] fn a() { add(1) }',
    '#[ignore]\n#[test]\nfn b() {\n    add(1);\n}',
    '#[test] #[ignore] fn a() { add(2) }',
  ],
  [
    'a.php',
    '<?php /** @codeCoverageIgnore */ function a() { add(1); }',
    '<?php\n/**\n * Adds.\n * @codeCoverageIgnore\n */\nfunction b()\n{\n    add(1);\n}',
    '<?php /** @codeCoverageIgnore */ function a() { add(2); }',
  ],
])('%s: a context follows the code, not its layout or name', async (path, was, edited, other) => {
  const context = await contextOf(path, was);
  expect(await contextOf(path, edited)).toBe(context);
  expect(await contextOf(path, other)).not.toBe(context);
});

test('a long line is cut down to the part around its hatch', async () => {
  const filler = 'value, '.repeat(40);
  const [hatch] = await hatchesOf('a.ts', `send(${filler}odd as any, ${filler});`);
  expect(hatch?.text).toMatch(/^….{30,50}odd as any.{30,50}…$/);
});
