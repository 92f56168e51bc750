import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { describe, expect, test, vi } from 'vitest';
import { expectRefusal, folder, runIn } from './harness.ts';
import { javaProject, JAVA_ADAPTER, JAVA_ROWS, REPORT, rowsOf, SHOP } from './java.ts';

const BIN = join(import.meta.dirname, '../../../dist/gauntlet.js');
const RECORDED = readFileSync(join(import.meta.dirname, 'fixtures/jacoco.xml'), 'utf8');
const GRAMMAR = join(JAVA_ADAPTER, '../node_modules/tree-sitter-java/tree-sitter-java.wasm');

/** The example as a module that stands alone, with one edit. */
function variant(from: string | RegExp = '', to = '') {
  return readFileSync(JAVA_ADAPTER, 'utf8')
    .replace(/import\.meta\.resolve\(.*\)/, JSON.stringify(`file://${GRAMMAR}`))
    .replace(from, to);
}

function measured(specifier?: string, files = {}) {
  const project = javaProject(specifier);
  project.write({ ...files, [REPORT]: RECORDED });
  return project;
}

function bundled(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { code: status ?? -1, stdout, stderr };
}

describe('the Java example', () => {
  test("scores each method from JaCoCo's report", async () => {
    expect(rowsOf(await measured().run('gauntlet scan --format json'))).toEqual(JAVA_ROWS);
  });

  test('is gated like any language', async () => {
    const { run, write, read, commit } = measured();
    expect(await run('gauntlet init')).toMatchObject({ code: 0 });
    commit();
    expect(await run('gauntlet check')).toMatchObject({ code: 0 });
    const suppressed = '@SuppressWarnings("unchecked") public int total';
    write({ [SHOP]: read(SHOP).replace('public int total', suppressed) });
    expectRefusal(await run('gauntlet check'), 'Shop.java', 'jacoco-maven-plugin');
    write({ [REPORT]: RECORDED });
    const { code, stdout } = await run('gauntlet check --format json');
    expect(JSON.parse(stdout).findings).toMatchObject([{ kind: 'hatch', func: 'Shop.total' }]);
    expect(code).toBe(1);
  });

  test('finds hatches in code, and not in strings', async () => {
    const text = `class T {\n  @Disabled("slow") void a() {}\n  String s = "@Disabled"; // NOPMD\n}\n`;
    const { run } = measured(undefined, { 'src/test/java/T.java': text });
    expect(JSON.parse((await run('gauntlet hatches --format json')).stdout).hatches).toMatchObject([
      { kind: 'skip', line: 2 },
      { kind: 'lint-suppression', line: 3 },
    ]);
  });

  test('refuses a report that is cut off', async () => {
    const { run, write } = measured();
    write({ [REPORT]: RECORDED.slice(0, -200) });
    expectRefusal(await run('gauntlet scan'), 'cut off');
  });
});

describe('an outside adapter', () => {
  test('may be a package that only exports for import', async () => {
    const { run } = measured('lang', {
      'node_modules/lang/package.json': '{ "exports": { "import": "./main.mjs" } }',
      'node_modules/lang/main.mjs': variant(),
    });
    expect(rowsOf(await run('gauntlet scan --format json'))).toEqual(JAVA_ROWS);
  });

  test("is found from the gate's folder, wherever the command runs", async () => {
    const { path } = measured('.gauntlet/java.mjs', { '.gauntlet/java.mjs': variant() });
    expect(await runIn(path('src'), ['gauntlet', 'config', 'validate'])).toMatchObject({ code: 0 });
  });

  test.for([
    ['./gone.mjs', '', 'there is no file gone.mjs'],
    ['gone', '', "Cannot find package 'gone'"],
    ['./a.mjs', 'throw new Error("no luck");', 'did not load: no luck'],
    ['./a.mjs', 'export default () => { throw new Error("later"); };', 'did not load: later'],
    ['./a.mjs', 'export default {};', 'must be a function'],
    ['./a.mjs', 'export default () => {};', 'wrong shape'],
    ['./a.mjs', variant("manifests: ['pom.xml'],"), 'files.manifests is missing'],
    ['./a.mjs', variant("id: 'java',", "id: 'java', tests: {},"), 'tests.collectedFrom is missing'],
    ['./a.mjs', variant("'.java'", "'java'"), 'must start with a dot'],
    ['./a.mjs', variant('java.wasm', 'gone.wasm'), 'lacks its grammar'],
    ['./a.mjs', variant("id: 'java'", "id: 'go'"), 'the id go, which Go has'],
    ['./a.mjs', variant("'.java'", "'.d.ts'"), 'the extension .d.ts, which TypeScript has'],
  ])('%s is refused (%#)', async ([specifier = '', code = '', cause = '']) => {
    const { run } = folder({ '.gauntlet/config.yml': `adapters: [${specifier}]`, 'a.mjs': code });
    expectRefusal(await run('gauntlet config validate'), `The adapter ${specifier}`, cause);
  });

  test('that fails on a file is named with it', async () => {
    const { run } = measured('./.gauntlet/a.mjs', {
      '.gauntlet/a.mjs': variant('nameNode.text', 'nameNode.no.text'),
    });
    expectRefusal(await run('gauntlet scan'), 'The adapter ./.gauntlet/a.mjs failed on', SHOP);
  });

  // A process loads a module once, so these start one for each run.
  test.for([
    ['it', (code: string) => ({ '.gauntlet/a.mjs': code })],
    [
      'a module that it imports',
      (code: string) => ({
        '.gauntlet/a.mjs': "export { default } from './b.mjs';",
        '.gauntlet/b.mjs': code,
      }),
    ],
  ] as const)('gets no facts from the cache after %s changed', ([, files]) => {
    vi.stubEnv('GAUNTLET_CACHE_DIR', scratchFolder());
    const { root, write } = measured('./.gauntlet/a.mjs', files(variant()));
    const shipping = () => rowsOf(bundled(root, 'scan', '--format', 'json'))['Shop.shipping'];
    expect(shipping()?.complexity).toBe(4);
    write(files(variant("'catch_clause', '&&',", "'catch_clause',")));
    expect(shipping()?.complexity).toBe(3);
  });

  test('runs in worker threads', () => {
    const padding = `// ${'Enough text to pay for a thread. '.repeat(2)}\n`.repeat(300);
    const files = Array.from({ length: 45 }, (_, n) => [
      `src/main/java/C${n}.java`,
      `class C${n} {}\n${padding}`,
    ]);
    // The main thread waits in its first file until a worker has shown that it got one.
    const meeting = `const type = (node) => (meet(), {`;
    const code = `import { existsSync, writeFileSync } from 'node:fs';
      import { isMainThread } from 'node:worker_threads';
      import { availableParallelism } from 'node:os';
      function meet() {
        if (!isMainThread || availableParallelism() === 1) writeFileSync('met', '');
        while (!existsSync('met') && performance.now() < 30_000);
      }
      ${variant('const type = (node) => ({', meeting)}`;
    const { root, read } = measured('./.gauntlet/a.mjs', {
      ...Object.fromEntries(files),
      '.gauntlet/a.mjs': code,
    });
    expect(rowsOf(bundled(root, 'scan', '--no-cache', '--format', 'json'))).toEqual(JAVA_ROWS);
    expect(read('met')).toBe('');
  });
});
