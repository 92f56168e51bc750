import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE, CONFIG, gated, jsonOf, MANIFEST, measured, SHOP } from '../gate/shop.ts';
import { expectRefusal, folder, repository, type Folder } from '../harness.ts';

const SECRET = 'hunter2: hunter2\n';
const LEADS_OUT = 'is a link that leads out of the work tree';

function link(shop: Folder, path: string, target: string) {
  rmSync(shop.path(path), { recursive: true, force: true });
  symlinkSync(target, shop.path(path));
}

test.for([
  [CONFIG, 'check'],
  ['.gauntlet/thresholds.yml', 'scan'],
  ['.gauntlet/thresholds.yml', 'init --force --crap-ceiling 9'],
  [BASELINE, 'check'],
  [BASELINE, 'accept --all --reason why'],
  ['summary.md', 'check --output summary.md'],
  ['summary.md', 'check --coverage summary.md'],
])('a committed link at %s leads `%s` to no file outside', async ([path, line]) => {
  const [shop, outside] = [await gated(), folder({ secret: SECRET })];
  link(shop, path, outside.path('secret'));
  shop.commit();
  const result = await shop.run(`gauntlet ${line}`);
  expectRefusal(result, `${path} ${LEADS_OUT}`);
  expect(result.stderr).not.toContain('hunter2');
  expect(outside.read('secret')).toBe(SECRET);
});

test.for(['another folder', '.git'])('`init` writes nothing into %s', async (place) => {
  const shop = repository({ ...MANIFEST, ...measured(SHOP) });
  const target = place === '.git' ? shop.path('.git/planted') : folder().root;
  mkdirSync(target, { recursive: true });
  link(shop, '.gauntlet', target);
  shop.commit();
  expectRefusal(await shop.run('gauntlet init'), `.gauntlet ${LEADS_OUT}`);
  expect(readdirSync(target)).toEqual([]);
});

test('a link to a file that is not there yet does not create it', async () => {
  const [shop, outside] = [await gated(), folder()];
  link(shop, BASELINE, outside.path('new'));
  shop.commit();
  await shop.run('gauntlet accept --all --reason why');
  expect(readdirSync(outside.root)).toEqual([]);
});

test('a link does not get out by way of another', async () => {
  const [shop, outside] = [await gated(), folder({ secret: SECRET })];
  const twin = `${basename(outside.root)}/secret`;
  shop.write({ [twin]: '' });
  link(shop, 'here', '.');
  link(shop, CONFIG, `../here/../${twin}`);
  shop.commit();
  expectRefusal(await shop.run('gauntlet check'), LEADS_OUT);
});

test('a loop of links is refused', async () => {
  const shop = await gated();
  link(shop, CONFIG, 'config.yml');
  expectRefusal(await shop.run('gauntlet check'), 'config.yml', 'too many symbolic links');
});

test('a link inside the work tree is followed', async () => {
  const shop = await gated();
  shop.write({ 'settings.yml': 'no_such_key: 1\n' });
  link(shop, CONFIG, '../settings.yml');
  shop.commit();
  expectRefusal(await shop.run('gauntlet check'), 'unknown key no_such_key');
});

test("a link that git does not track is the user's own, and is followed", async () => {
  const [shop, outside] = [await gated(), folder()];
  renameSync(shop.path('coverage'), outside.path('coverage'));
  link(shop, 'coverage', outside.path('coverage'));
  expect((await shop.run('gauntlet check')).code).toBe(0);
});

test('a tracked source is not read through a folder that became a link', async () => {
  const shop = repository({ ...MANIFEST, 'lib/deep/a.ts': 'function old() {}\n' });
  link(shop, 'lib', folder({ 'deep/a.ts': 'function hunter2() {}\n' }).root);
  shop.write(measured(SHOP));
  const printed = JSON.stringify(await jsonOf(shop, 'scan'));
  expect(printed).toContain('src/shop.ts');
  expect(printed).not.toContain('hunter2');
});

test('a device is no report', async () => {
  const shop = await gated();
  expectRefusal(await shop.run('gauntlet check --coverage /dev/zero'), 'it is a device');
});
