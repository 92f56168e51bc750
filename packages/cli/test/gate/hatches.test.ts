import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, folder, repository, type Files } from '../harness.ts';
import { BAD, BASELINE, CONFIG, findings, gated, GOOD, jsonOf, measured } from './shop.ts';

const body = (seed: number) =>
  `{\n  if (x > ${seed}) g(${seed});\n  h(${seed + 1});\n  return k(${seed + 2});\n}\n`;
const fn = (name: string, type: string, seed = 10) => `function ${name}(x: ${type}) ${body(seed)}`;
const spec = (first: string, second = "it('b'") =>
  `${first}, () => {\n  expect(a()).toBe(1);\n});\n${second}, () => {\n  expect(b()).toBe(2);\n});\n`;
const linted = (directive: string) => `function f(x) {\n  // ${directive}\n  return x == 1;\n}\n`;
const checked = (rule: string) => `package a\n\n//lint:ignore ${rule} why\nvar x = 1\n`;
const sniffed = (rule: string) => `<?php\n// phpcs:ignore ${rule}\n$x = 1;\n`;

const OVERLOADED = 'export const f: {\n  (x: any): void;\n} = (x) => g(x);\n';
const LOOP = 'function f(xs) {\n  open();\n  for (const x of xs) {\n    send(x as any);\n  }\n}\n';
const CALLBACK =
  'function f(xs) {\n  open();\n  xs.forEach((x) => {\n    send(x as any);\n  });\n}\n';
const HELPER = `${LOOP.replace('send(x as any)', 'pass(x)')}function pass(x) {\n  send(x as any);\n}\n`;

/** The lines that `check --only hatches` fails, after an uncommitted change with no gate at all. */
async function added(before: Files, after: Files): Promise<string[]> {
  const shop = repository(before);
  for (const path of Object.keys(before).filter((each) => !(each in after)))
    rmSync(shop.path(path));
  shop.write(after);
  const report = await jsonOf(shop, 'check --only hatches');
  return report.findings.map(({ file, line }) => `${file}:${line}`);
}

test.each<[string, Files, Files]>([
  ['its function is renamed', { 'a.ts': fn('f', 'any') }, { 'a.ts': fn('g', 'any') }],
  ['its function moves', { 'a.ts': fn('f', 'any') }, { 'a.ts': '', 'b.ts': fn('f', 'any') }],
  ['its loop becomes a callback', { 'a.ts': LOOP }, { 'a.ts': CALLBACK }],
  ['its callback becomes a loop', { 'a.ts': CALLBACK }, { 'a.ts': LOOP }],
  ['its statement is taken out', { 'a.ts': LOOP }, { 'a.ts': HELPER }],
  ['its function is inlined', { 'a.ts': HELPER }, { 'a.ts': LOOP }],
  ['its line is edited', { 'a.ts': fn('f', 'any') }, { 'a.ts': fn('f', 'any[]') }],
  ['its type moves', { 'a.ts': 'type T = any;\n' }, { 'a.ts': '', 'b.ts': 'type T = any;\n' }],
  ['its file is renamed', { 'a.py': 'import os  # noqa\n' }, { 'b.py': 'import os  # noqa\n' }],
  [
    'its test is renamed',
    { 'a.test.ts': spec("it.skip('a'") },
    { 'a.test.ts': spec("it.skip('a one'") },
  ],
  ['its test moves', { 'a.test.ts': spec("it.skip('a'") }, { 'b.test.ts': spec("it.skip('a'") }],
  [
    'it is narrowed',
    { 'a.ts': linted('eslint-disable-next-line') },
    { 'a.ts': linted('eslint-disable-next-line eqeqeq') },
  ],
  [
    'its group of rules becomes one of them',
    { 'a.ts': linted('biome-ignore lint: why'), 'a.go': checked('SA*'), 'a.php': sniffed('A.B') },
    {
      'a.ts': linted('biome-ignore lint/style/useConst: why'),
      'a.go': checked('SA1019'),
      'a.php': sniffed('A.B.C'),
    },
  ],
  [
    'its file gains syntax that the grammar rejects',
    { 'a.ts': OVERLOADED },
    { 'a.ts': `${OVERLOADED}export type * from './b';\n` },
  ],
])('a hatch is not new when %s', async (_, before, after) => {
  expect(await added(before, after)).toEqual([]);
});

test.each<[string, Files, Files, string]>([
  [
    'another was removed elsewhere',
    { 'a.ts': fn('f', 'any') + fn('g', 'number', 20) },
    { 'a.ts': fn('f', 'number') + fn('g', 'any', 20) },
    'a.ts:6',
  ],
  [
    'a like one was removed, and its function is new',
    { 'a.ts': fn('f', 'any') },
    { 'a.ts': fn('f', 'number') + fn('g', 'any', 20) },
    'a.ts:6',
  ],
  [
    'a generated-file header hides it',
    { 'a.ts': fn('f', 'number') },
    { 'a.ts': `// @generated\n${fn('f', 'any')}` },
    'a.ts:1',
  ],
  [
    'its function is copied',
    { 'a.ts': fn('f', 'any') },
    { 'a.ts': fn('f', 'any') + fn('g', 'any') },
    'a.ts:6',
  ],
  [
    'it goes above an old one',
    { 'a.ts': 'type T = any;\n' },
    { 'a.ts': 'type U = any[];\ntype T = any;\n' },
    'a.ts:1',
  ],
  [
    'a skip changes tests',
    { 'a.test.ts': spec("it.skip('a'") },
    { 'a.test.ts': spec("it('a'", "it.skip('b'") },
    'a.test.ts:4',
  ],
  [
    'it gains a rule',
    { 'a.ts': linted('eslint-disable-next-line a') },
    { 'a.ts': linted('eslint-disable-next-line a, b') },
    'a.ts:2',
  ],
  [
    'it reaches further',
    { 'a.py': 'import os  # noqa\n' },
    { 'a.py': '# flake8: noqa\nimport os\n' },
    'a.py:1',
  ],
  [
    'it loses its limit',
    { 'a.ts': linted('@ts-expect-error') },
    { 'a.ts': linted('@ts-ignore') },
    'a.ts:2',
  ],
  [
    'a test that was expected to fail no longer runs',
    { 'a.test.ts': spec("it.fails('a'") },
    { 'a.test.ts': spec("it.skip('a'") },
    'a.test.ts:1',
  ],
  ['its rule becomes a group', { 'a.go': checked('SA1019') }, { 'a.go': checked('SA*') }, 'a.go:3'],
  [
    'its rule becomes another that starts alike',
    { 'a.php': sniffed('A.B') },
    { 'a.php': sniffed('A.BC') },
    'a.php:2',
  ],
  [
    'it is an old focus',
    { 'a.test.ts': spec("it.only('a'") },
    { 'a.test.ts': spec("it.only('a'") },
    'a.test.ts:1',
  ],
])('a hatch fails when %s', async (_, before, after, place) => {
  expect(await added(before, after)).toEqual([place]);
});

const allowed = (lints: string) => ({ 'a.rs': `#[allow(${lints})]\nfn f() {}\n` });
const noqa = (codes: string) => ({ 'a.py': `import os  # noqa: ${codes}\n` });
const disabled = (names: string) => ({ 'a.py': `import os  # pylint: disable=${names}\n` });

test.each([
  ['clippy::all', 'clippy::needless_return', allowed],
  ['clippy::all', 'clippy::style', allowed],
  ['clippy::pedantic', 'clippy::doc_markdown, clippy::too_many_lines', allowed],
  ['unused', 'unused_variables, dead_code', allowed],
  ['nonstandard_style', 'non_snake_case', allowed],
  ['E5, F4', 'E501, F401', noqa],
  ['C', 'C0103', disabled],
  ['C, R', 'invalid-name, R', disabled],
  ['all', 'C', disabled],
])('%s narrows to %s, and not back', async (wide, narrow, file) => {
  expect(await added(file(wide), file(narrow))).toEqual([]);
  expect(await added(file(narrow), file(wide))).toHaveLength(1);
});

test.each([
  ['clippy::all', 'clippy::pedantic', allowed],
  ['clippy::all', 'clippy::all, clippy::unwrap_used', allowed],
  ['clippy::all', 'unsafe_code', allowed],
  ['unused', 'deprecated', allowed],
  ['unused', 'unused, unused_results', allowed],
  ['F4', 'F501', noqa],
  ['C', 'W', disabled],
  ['C', 'W0611', disabled],
  ['C', 'C, unused-import', disabled],
])('%s does not hold %s', async (before, after, file) => {
  expect(await added(file(before), file(after))).toHaveLength(1);
});

const goTest = (body: string) =>
  `package a\nimport "testing"\nfunc TestA(t *testing.T) {\n${body}\n}\n`;
const pytest = (mark: string, body: string) => `import pytest\n${mark}\ndef test_a():\n  ${body}\n`;
const phpTest = (mark: string, body: string) =>
  `<?php class ATest extends T { ${mark} function testA() { ${body} } }`;
const grouped = (title: string, tests: string) => `describe('${title}', () => {\n${tests}});\n`;
const SKIPPED = spec("it.skip('a'");
const IN_CLASS = 'import pytest\nclass TestA:\n  @pytest.mark.skip\n  def test_a(self): f()\n';

test.each([
  ['a.rs', '#[allow(a)]\n#[allow(b)]\nfn f() {}', '#[allow(a, b)]\nfn f() {}'],
  ['a.test.ts', SKIPPED, grouped('g', SKIPPED)],
  ['a.test.ts', grouped('g', SKIPPED), grouped('h', SKIPPED)],
  ['test_a.py', pytest('@pytest.mark.skip', 'f()'), IN_CLASS],
  ['test_a.py', pytest('@pytest.mark.skipif(W)', 'f()'), pytest('', 'if W: pytest.skip()')],
])('in %s, %j and %j are the same hatches', async (path, one, other) => {
  expect(await added({ [path]: one }, { [path]: other })).toEqual([]);
  expect(await added({ [path]: other }, { [path]: one })).toEqual([]);
});

test.each([
  ['a.rs', '#![allow(a)]\nfn f() {}\nfn g() {}', '#[allow(a)]\nfn f() {}\n#[allow(a)]\nfn g() {}'],
  ['a.ts', `// @ts-nocheck\n${linted('why')}`, linted('@ts-expect-error')],
  ['a.test.ts', grouped('g', spec("it('a'")).replace('(', '.skip('), grouped('g', SKIPPED)],
  ['a_test.go', goTest('t.Skip()'), goTest('if testing.Short() { t.Skip() }')],
  ['test_a.py', pytest('', 'pytest.skip()'), pytest('', 'pytest.importorskip("b")')],
  ['a.test.ts', "it('a', (t) => { t.skip(); });", "it('a', (t) => { if (slow) t.skip(); });"],
  [
    'ATest.php',
    phpTest('', '$this->markTestSkipped();'),
    phpTest('', 'if (W) $this->markTestSkipped();'),
  ],
  ['ATest.php', phpTest('', '$this->markTestSkipped();'), phpTest('#[RequiresPhp("9")]', '')],
])('in %s, %j narrows to %j, and not back', async (path, wide, narrow) => {
  expect(await added({ [path]: wide }, { [path]: narrow })).toEqual([]);
  expect(await added({ [path]: narrow }, { [path]: wide })).toHaveLength(1);
});

const vitest = (body: string) => `it('a', (t) => { ${body} });`;
const pest = (body: string, chain = '') => `<?php it('a', function () { ${body} })${chain};`;
const IN_A_BRANCH = {
  'a_test.go': goTest('if !has() { t.Skip() }'),
  'test_a.py': pytest('', 'if not has(): pytest.skip()'),
  'a.test.ts': vitest('if (slow) t.skip();'),
  'ATest.php': pest('if (W) $this->markTestSkipped();'),
};

test.each<[keyof typeof IN_A_BRANCH, string]>([
  ['a_test.go', goTest('if has() { return }\nt.Skip()')],
  ['a_test.go', goTest('for range xs {\nif has() { continue }\nt.Skip()\n}')],
  ['test_a.py', pytest('', 'has() or pytest.skip()')],
  ['test_a.py', pytest('', 'for x in xs:\n    if x: break\n  else: pytest.skip()')],
  ['a.test.ts', vitest('slow && t.skip();')],
  ['a.test.ts', vitest("test.skip(slow, 'why');")],
  ['a.test.ts', vitest('t.skip(slow);')],
  ['a.test.ts', "it('a', { skip: slow }, () => {});"],
  ['a.test.ts', "it('a', { skip }, () => {});"],
  ['ATest.php', pest('W and $this->markTestSkipped();')],
  ['ATest.php', pest('', "->skip(W, 'why')")],
  ['ATest.php', pest('', '->skipOnWindows()')],
])('in %s, a skip keeps its condition as %j', async (path, after) => {
  expect(await added({ [path]: IN_A_BRANCH[path] }, { [path]: after })).toEqual([]);
});

test.each<[keyof typeof IN_A_BRANCH, string]>([
  ['a_test.go', goTest('f := func() { return }\nt.Skip()\nreturn')],
  ['test_a.py', pytest('', 'return pytest.skip()')],
  ['a.test.ts', vitest("t.skip('why');")],
  ['a.test.ts', "it.skip('a', () => {});"],
  ['a.test.ts', "it('a', { skip: true }, () => {});"],
  ['ATest.php', pest('', "->skip('why')")],
])('in %s, a skip loses its condition as %j', async (path, after) => {
  expect(await added({ [path]: IN_A_BRANCH[path] }, { [path]: after })).toHaveLength(1);
});

test.each([
  ['a.rs', '#[allow(a)]\n#[allow(b)]\nfn f() {}', '#[allow(a, b, c)]\nfn f() {}'],
  ['a.rs', '#![allow(a)]\nfn f() {}', '#[allow(b)]\nfn f() {}'],
  ['a.rs', '#![allow(a)]\nfn f() {}', '#![allow(a)]\n#[allow(a)]\nfn f() {}'],
  ['a.py', 'f()  # noqa: E1, F4\n', 'f()  # noqa: E1\nf()  # noqa: E1\n'],
  [
    'a.test.ts',
    grouped('g', '').replace('(', '.skip(') + spec("it('a'"),
    grouped('g', '') + SKIPPED,
  ],
  [
    'a.test.ts',
    grouped('g', SKIPPED) + grouped('h', "it('a', () => f());"),
    grouped('g', spec("it('a'")) + grouped('h', "it.skip('a', () => f());"),
  ],
])('in %s, %j does not pay for %j', async (path, before, after) => {
  expect(await added({ [path]: before }, { [path]: after })).toHaveLength(1);
});

test('recording the hatches that replace a wider one is no loosening', async () => {
  const shop = await gated(undefined, { 'src/a.ts': `// @ts-nocheck\ntype A = B;\ntype C = D;\n` });
  shop.write({ 'src/a.ts': '// @ts-ignore\ntype A = B;\n// @ts-ignore\ntype C = D;\n' });
  shop.write(measured({ 'src/shop.ts': [GOOD, BAD] }));
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE).match(/ts-ignore/g)).toHaveLength(2);
  expect(await findings(shop)).toEqual([]);
});

test('--only takes single kinds', async () => {
  const shop = repository({ 'a.ts': '' });
  shop.write({ 'a.ts': `${fn('f', 'any')}${linted('@ts-ignore')}` });
  expect(await findings(shop, 'check --only any')).toEqual(['hatch f']);
  expect(await findings(shop, 'check --only skip,focus')).toEqual([]);
  expectRefusal(await shop.run('gauntlet check --only everything'), 'type-suppression');
});

test('with neither git nor a baseline there is nothing to compare with', async () => {
  expectRefusal(
    await folder({ 'a.ts': '' }).run('gauntlet check --only hatches'),
    'nothing to compare',
  );
});

test('hatches lists every one, and never fails', async () => {
  const shop = folder({ 'a.ts': fn('f', 'any'), 'a.test.ts': spec("it.only('a'") });
  expect((await jsonOf(shop, 'hatches')).summary).toMatchObject({ total: 2, any: 1, focus: 1 });
  const { code, stdout } = await shop.run('gauntlet hatches a.ts');
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/any +a\.ts:1 .*\n\n1 hatch: 1 any\n$/),
  ]);
});

const withNote = (note?: string) => ({ 'src/shop.ts': [{ ...GOOD, note }, BAD] });

test('two hatches on one test each keep their own record', async () => {
  const marks = '@pytest.mark.skipif(SLOW, reason="why")\n@pytest.mark.xfail\n';
  const marked = (value) => ({
    'test_a.py': `import pytest\n\n${marks}def test_a():\n    assert f(${value})\n`,
  });
  const shop = await gated(undefined, marked(1));
  shop.git('branch', '--force', 'main');
  expect(await findings(shop)).toEqual([]);
  shop.write(marked(2));
  expect(await findings(shop)).toEqual([]);
});

test('a fall is shown, and baseline locks it in', async () => {
  const shop = await gated(withNote('// @ts-ignore'));
  shop.write(measured(withNote()));
  expect((await shop.run('gauntlet check')).stdout).toMatch('IMPROVED 1 hatch fewer');
  await shop.run('gauntlet baseline');
  shop.commit();
  shop.git('branch', '--force', 'main');
  shop.write(measured(withNote('// @ts-ignore')));
  expect(await findings(shop)).toEqual(['hatch good']);
});

test('baseline records no new hatch, and accepting one needs approval', async () => {
  const shop = await gated();
  shop.write(measured(withNote('// @ts-ignore')));
  await shop.run('gauntlet baseline');
  expect(await findings(shop)).toEqual(['hatch good']);
  await shop.run('gauntlet accept src/shop.ts:2 --reason why');
  expect(await findings(shop)).toEqual(['loosened good']);
  expect(await findings(shop, 'check --only hatches')).toEqual(['loosened good']);
});

test('recording a hatch that moved is no loosening', async () => {
  const shop = await gated(withNote('// @ts-ignore'));
  shop.write(
    measured({ 'src/shop.ts': [BAD], 'src/till.ts': [{ ...GOOD, note: '// @ts-ignore' }] }),
  );
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE)).toMatch('"file":"src/till.ts","func":"good","hatch"');
  expect(await findings(shop)).toEqual([]);
});

test('--only lets no hatch in an untouched file pay for a copy', async () => {
  const shop = await gated(undefined, { 'src/a.ts': fn('f', 'any') });
  shop.write({ 'src/b.ts': fn('g', 'any') });
  expect(await findings(shop, 'check --only hatches')).toEqual(['hatch g']);
});

test('--only sees no loosening in recording the hatch of an untouched file', async () => {
  const shop = await gated();
  shop.write(measured(withNote('// @ts-ignore')));
  shop.commit();
  shop.git('branch', '--force', 'main');
  shop.commit();
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE)).toMatch('type-suppression');
  expect(await findings(shop, 'check --only hatches')).toEqual([]);
});

test('a focus is never recorded, unless the config allows it', async () => {
  const focused = { 'a.test.ts': spec("it.only('a'") };
  expect(await findings(await gated(undefined, focused))).toEqual(['hatch a']);
  const lenient = await gated(undefined, { ...focused, [CONFIG]: 'forbid_only: false' });
  expect(await findings(lenient)).toEqual([]);
});
