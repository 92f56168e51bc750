// The page as the bundled command writes it, in a real browser.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { regressed } from '../gated.ts';
import { folder } from '../harness.ts';
import { ALL, lcov, NONE, SOME, source } from '../samples.ts';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
const FIND_BROWSER = 'source scripts/toolchains.sh && toolchain browser && command -v chromium';

let browser: Browser;
beforeAll(async () => {
  const found = execFileSync('bash', ['-c', FIND_BROWSER], { cwd: ROOT, encoding: 'utf8' });
  browser = await chromium.launch({ executablePath: found.trim() });
});
afterAll(() => browser.close());

/** The test fails if the page reports an error, or asks for anything but itself. */
async function open(cwd: string, line: string, colorScheme: 'light' | 'dark' = 'light') {
  const args = [`${ROOT}dist/gauntlet.js`, ...line.split(' '), '--also', 'html=report.html'];
  expect(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stderr).toBe('');
  const url = pathToFileURL(`${cwd}/report.html`).href;
  const page = await browser.newPage({ colorScheme, offline: true });
  const events: string[] = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('pageerror', (error) => events.push(error.message));
  page.on('console', (message) => events.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(events).toEqual([url]);
  });
  await page.goto(url);
  return page;
}

const SCAN = 'scan --coverage lcov.info';
const names = (page: Page) => page.locator('tbody .name').allTextContents();

const small = () =>
  folder({
    'package.json': '{}',
    'a.ts': source('tested'),
    'b.ts': source('half'),
    '<img src=x>.ts': `${source('bare').replace('1;', "'</script><img src=x>';")}`,
    'lcov.info': lcov({ 'a.ts': ALL, 'b.ts': SOME, '<img src=x>.ts': NONE }),
  }).root;

test('filters, sorts and opens a function by keyboard alone', async () => {
  const page = await open(small(), SCAN);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await names(page)).toEqual(['bare', 'half', 'tested']);
  await press('/', 'h', 'a');
  expect(await names(page)).toEqual(['half']);
  await press('Backspace', 'Backspace', 'Tab', 'Tab', 'Enter', 'Enter');
  expect(await names(page)).toEqual(['tested', 'half', 'bare']);

  await press(...Array<string>(6).fill('Tab'), 'ArrowDown', 'Enter');
  expect(await page.locator('dialog[open] h2').textContent()).toBe('half');
  expect(await page.locator('.line.uncovered code').allTextContents()).toEqual(['  return 2;']);
  await press('Escape');
  expect(await page.locator('dialog[open]').count()).toBe(0);
  expect(await page.locator(':focus .name').textContent()).toBe('half');
});

test("a dot opens its function, and the function's text stays text", async () => {
  const page = await open(small(), SCAN);
  await page.locator('tbody tr').first().hover();
  const ring = await page.locator('.ring').boundingBox();
  if (!ring) throw new Error('The row is not ringed on the terrain.');
  const dot = [ring.x + ring.width / 2, ring.y + ring.height / 2] as const;
  await page.mouse.move(...dot);
  expect(await page.locator('.tooltip').textContent()).toContain('<img src=x>.ts:1');
  await page.mouse.click(...dot);
  expect(await page.locator('dialog .code').textContent()).toContain('</script><img src=x>');
  expect(await page.locator('img').count()).toBe(0);
});

test('follows the system theme, and the terrain follows the switch', async () => {
  const page = await open(small(), SCAN, 'dark');
  const look = async () => [
    await page.evaluate('getComputedStyle(document.body).backgroundColor'),
    await page.evaluate('document.querySelector("canvas").toDataURL()'),
  ];
  const dark = await look();
  await page.getByRole('button', { name: 'Light theme' }).click();
  const light = await look();
  expect([dark[0], light[0]]).toEqual(['rgb(14, 17, 22)', 'rgb(245, 246, 248)']);
  expect(light[1]).not.toBe(dark[1]);
});

test.for([
  ['check', 'FAIL', ['over_ceiling', 'regressed', 'hatch']],
  ['diff', 'WOULD FAIL', ['over_ceiling', 'regressed', 'hatch']],
  ['check --only skip', 'PASS', []],
] as const)('`%s` shows %s and its findings', async ([line, verdict, kinds]) => {
  const page = await open((await regressed()).path('web'), line);
  expect(await page.locator('.verdict').textContent()).toBe(verdict);
  expect(await page.locator('.items .badge').allTextContents()).toEqual(kinds);
});

test('holds 50,000 functions, and can reach each of them', async () => {
  const files = Array.from({ length: 500 }, (_, file) => {
    const functions = Array.from({ length: 100 }, (_, n) => source(`f${file}_${n}_`));
    return [`m${file}.ts`, functions.join('')];
  });
  const { root } = folder({
    'package.json': '{}',
    ...Object.fromEntries(files),
    'a.ts': source('tested'),
    'lcov.info': lcov({ 'a.ts': ALL }),
  });
  const page = await open(root, SCAN);
  expect(await page.getByRole('status').textContent()).toBe('1–12 of 50,001');
  await page.locator('tbody button').first().press('End');
  expect(await page.locator(':focus .name').textContent()).toBe('tested');
  await page.getByRole('searchbox').fill('f499_99_');
  await page.locator('tbody tr').click();
  expect(await page.locator('dialog .line').first().textContent()).toContain('595');
});
