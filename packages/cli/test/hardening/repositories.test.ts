import { existsSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { BAD, gated, GOOD, MANIFEST, measured, SHOP } from '../gate/shop.ts';
import { expectRefusal, folder, repository, runIn, type Folder } from '../harness.ts';

const start = () => repository({ ...MANIFEST, ...measured(SHOP) });

function worktree() {
  const linked = folder();
  start().git('worktree', 'add', '--quiet', linked.root);
  return linked;
}

function submodule() {
  const outer = repository({ 'README.md': '' });
  outer.git('-c', 'protocol.file.allow=always', 'submodule', 'add', start().root, 'inner');
  return folder({}, outer.path('inner'));
}

function subfolder(name: string, outer = start()) {
  return folder(MANIFEST, outer.path(name));
}

/** Git gives a hook these variables. */
function inHook(shop: Folder, variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return shop;
}

const PLACES: Record<string, () => Folder> = {
  'a linked worktree': worktree,
  'a submodule': submodule,
  'a detached HEAD': () => {
    const shop = start();
    shop.git('checkout', '--quiet', '--detach');
    return shop;
  },
  'a repository with no commit': () => {
    const shop = folder(MANIFEST);
    shop.git('init', '--quiet');
    return shop;
  },
  'a subfolder with a dash, spaces and accents': () => subfolder('-mon café/été 2'),
  'a hook, in a subfolder': () =>
    inHook(subfolder('web'), { GIT_DIR: '.git', GIT_INDEX_FILE: '.git/index', GIT_WORK_TREE: '.' }),
  "the outer repository's hook, in a submodule": () => {
    const shop = submodule();
    const outer = shop.path('../.git');
    return inHook(shop, { GIT_DIR: outer, GIT_INDEX_FILE: `${outer}/index` });
  },
};

test.for(Object.keys(PLACES))('the gate passes, and then fails, in %s', async (place) => {
  const shop = PLACES[place]();
  const file = '-ma boutique/crème.ts';
  const codes = async (...lines: string[]) => {
    const results = [];
    for (const line of lines) results.push(await shop.run(`gauntlet ${line}`));
    return results.map(({ code, stderr }) => (code === 2 ? stderr : code));
  };
  shop.write(measured({ ...SHOP, [file]: [GOOD] }));
  expect(await codes('init', 'scan', 'check', 'check --only hatches')).toEqual([0, 0, 0, 0]);

  const worse = { ...BAD, name: 'worse', seed: 900, note: '// @ts-ignore' };
  shop.write(measured({ ...SHOP, [file]: [GOOD, worse] }));
  for (const line of ['check', 'check --only hatches']) {
    const { code, stdout } = await shop.run(`gauntlet ${line}`);
    expect(stdout).toContain(file);
    expect(code).toBe(1);
  }
});

test('a ref that starts with a dash is no option of git', async () => {
  const shop = await gated();
  expectRefusal(await shop.run('gauntlet check --base=--output=planted'), 'does not resolve');
  vi.stubEnv('GITHUB_BASE_REF', '--output=planted');
  expectRefusal(await shop.run('gauntlet check'), 'does not resolve');
  expect(existsSync(shop.path('planted'))).toBe(false);
});

test('a folder named help is judged after `--`', async () => {
  const shop = await gated({ ...SHOP, 'help/a.ts': [GOOD] });
  const { stdout } = await runIn(shop.root, ['gauntlet', 'scan', '--', 'help']);
  expect(stdout).toContain('help/a.ts');
});

test.for([['./-p'], ['--', '-p']])('a path that starts with a dash is a path: %s', async (path) => {
  const shop = await gated({ ...SHOP, '-p/a.ts': [GOOD] });
  const { stdout } = await runIn(shop.root, ['gauntlet', 'scan', ...path]);
  expect(stdout).toContain('-p/a.ts');
  expect(stdout).not.toContain('src/shop.ts');
});

test('a folder that became a file is a change like any other', async () => {
  const shop = await gated({ ...SHOP, 'lib/a.ts': [GOOD] });
  shop.git('rm', '-r', '--quiet', 'lib');
  shop.write({ lib: '', ...measured(SHOP) });
  expect((await shop.run('gauntlet check')).code).toBe(0);
});

test('a repository that lost an object is refused, in the words of git', async () => {
  const shop = await gated();
  const tree = shop.git('rev-parse', 'HEAD^{tree}').trim();
  rmSync(shop.path(`.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`));
  expectRefusal(await shop.run('gauntlet check'), 'git diff failed', 'Mend the repository');
});

test('a folder named help does not pass as a request for help', async () => {
  const shop = await gated({ ...SHOP, 'help/a.ts': [GOOD] });
  expectRefusal(await shop.run('gauntlet check help'), './help');
  for (const line of ['gauntlet check --help', 'gauntlet check -h', 'gauntlet help']) {
    expect(await shop.run(line)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching('Options'),
    });
  }
});
