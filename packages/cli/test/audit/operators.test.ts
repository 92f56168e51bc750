import { factsOf } from '@gauntlet/adapter-kit';
import { measureFile, sourceText, type TestedProject } from '@gauntlet/core';
import { diffOf, findMutants } from '@gauntlet/mutation';
import { expect, test } from 'vitest';
import { adapters } from '../../src/adapters.ts';

function adapterOf(path: string) {
  const found = adapters.find(({ dialects }) =>
    dialects.some(({ extensions }) => extensions.some((ending) => path.endsWith(ending))),
  );
  if (!found?.mutation) throw new Error(`Nothing mutates ${path}`);
  return { ...found, mutation: found.mutation };
}

async function mutantsOf(path: string, text: string) {
  const adapter = adapterOf(path);
  const [facts, source] = [await factsOf(adapter, path, text), sourceText(text)];
  const functions = measureFile({
    file: path,
    language: adapter.id,
    facts,
    source,
    probes: undefined,
    reportKind: undefined,
    isConditional: false,
    statementLinesOnly: false,
  });
  return findMutants({ adapter, path, source, facts, functions });
}

async function editsOf(path: string, text: string) {
  const mutants = await mutantsOf(path, text);
  return mutants.map(({ start, end, replacement }) => `${text.slice(start, end)} → ${replacement}`);
}

test.each([
  [
    'a.ts',
    `const loose = 1 + 2;
     class A extends B { constructor(on = true) { super(); let t: true; await go(a ?? 'b' + c + d); } }
     const f = () => (x === 1 ? false : y++);`,
    [
      "await go(a ?? 'b' + c + d); → ;",
      '?? → &&',
      'x === 1 ? false : y++ → undefined',
      '=== → !==',
      'false → true',
      '++ → --',
    ],
  ],
  [
    'a.py',
    `def f(a):\n    log("%s" % a)\n    if a is not None:\n        return None\n    return [True for x in a if x] if a else a // 2\n`,
    [
      'log("%s" % a) → pass',
      'is not → is',
      '[True for x in a if x] if a else a // 2 → None',
      'True → False',
      'x → not (x)',
      'a → not (a)',
      '// → *',
    ],
  ],
  [
    'a.go',
    `package a\nfunc f() (a, b int, err error) {\n if g(); ok { panic(1) }\n h()\n if a == b { return g() }\n return a, 0, err\n}\nfunc s() string { return t }\n`,
    [
      'ok → !(ok)',
      'h() → if false { h() }',
      '== → !=',
      'a → (a) + 1',
      '0 → (0) + 1',
      'err → nil',
      't → t + "?"',
    ],
  ],
  [
    'a.rs',
    `fn f() -> Option<u8> { g()?; if let A = b { return c; } if ok { d } else { match e { A => None, _ => h, B => panic!() } } }
     fn r() -> Result<u8> { v }
     #[test] fn t() { f(); }`,
    ['g()?; → if false { g()?; }', 'c → None', 'ok → !(ok)', 'd → None', 'h → None'],
  ],
  [
    'a.php',
    `<?php function f(): int { $a->b(); return $a ?: $b * 2; } function g(): A { return $a ? TRUE : $c; } function h(): ?A { return $d; }`,
    [
      '$a->b(); → ;',
      '$a ?: $b * 2 → ($a ?: $b * 2) + 1',
      '* → +',
      '$a → !($a)',
      'TRUE → false',
      '$d → null',
    ],
  ],
])('the mutants of %s', async (path, text, edits) => {
  expect(await editsOf(path, text)).toEqual(edits);
});

test.each([
  ['a.php', '<?php function f() {\nreturn($a);\n}', '+ return null;'],
  ['a.py', 'def f():\n  return[a]\n', '+ return None'],
  ['a.ts', 'function f() {\nreturn a+-b;\n}', '+ return a- -b;'],
  ['a.go', 'package a\nfunc f() {\nc = a<=-b\n}', '+ c = a< -b'],
])('a mutant of %s does not run into the code beside it', async (path, text, line) => {
  const lines = (await mutantsOf(path, text)).flatMap((mutant) => diffOf(mutant).split('\n'));
  expect(lines).toContain(line);
});

function projectOf(files: Record<string, string>): TestedProject {
  const paths = Object.keys(files);
  return {
    ...{ folder: '/copy', spare: '/spare', inherited: {}, read: (path) => files[path] },
    sources: paths.filter((path) => !/test/i.test(path)),
    tests: paths.filter((path) => /test/i.test(path)),
  };
}

const script = (test: string) => ({ 'package.json': JSON.stringify({ scripts: { test } }) });

test.each([
  ['a b/c.go', { 'd/d_test.go': '' }, [/-count=1 .* '.\/a b'$/, / \.\/\.\.\.$/]],
  ['src/_a.py', { 'tests/test_a.py': '', 'test_b.py': '' }, [/ .\/tests\/test_a.py$/, /-x -q$/]],
  ['src/a.rs', { 'src/lib.rs': '', 'tests/b.rs': '' }, [/--lib$/, /--test=b$/, /--workspace$/]],
  [
    'm/src/a.rs',
    { 'm/Cargo.toml': '', 'm/tests/b/main.rs': '', 'tests/c.rs': '' },
    [/=.\/m\/Cargo.toml --test=b$/, /--workspace$/],
  ],
  ['A.php', { 'ATest.php': '', 'BTest.php': '' }, [/ .\/ATest.php$/, /--stop-on-error$/]],
  ['a.ts', script('vitest run'), [/^node -e /, /^vitest related .\/a.ts --run/, /^vitest --run/]],
  [
    'a.ts',
    script('vitest -c v.ts --coverage'),
    [/related .\/a.ts --run -c v.ts --bail/, /-c v.ts/],
  ],
  ['a.ts', script('jest --ci'), [/^jest --ci .*--findRelatedTests .\/a.ts$/, /^jest --ci --bail/]],
  ['a.ts', script('tsc && jest'), [/^npm test$/]],
])('the tests of %s are narrowed first, and all run last', (path, files, commands) => {
  const stages = adapterOf(path).mutation.stages(projectOf(files), path);
  expect(stages.map(({ test }) => test)).toEqual(
    commands.map((each) => expect.stringMatching(each)),
  );
});

test("Python imports from the copy's folders before any install", () => {
  const { environment } = adapterOf('a.py').mutation;
  const project = projectOf({ 'src/shop/__init__.py': '', 'lib/__init__.py': '' });
  expect(environment?.(project)).toMatchObject({ PYTHONPATH: '/copy/src:/copy' });
});
