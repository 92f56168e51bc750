import { expect, test } from 'vitest';
import { BAD, findings, gated, GOOD, measured } from './shop.ts';

const MOVED = { ...BAD, seed: 900 };

test('a function keeps its entry when it moves and all that it refers to is renamed', async () => {
  const shop = await gated();
  shop.write(measured({ 'src/shop.ts': [GOOD], 'src/till.ts': [MOVED] }));
  expect(await findings(shop)).toEqual([]);
  await shop.run('gauntlet baseline');
  expect(await findings(shop)).toEqual([]);
});

test('a namesake inherits nothing from a function that stays', async () => {
  const shop = await gated();
  shop.write(measured({ 'src/shop.ts': [GOOD, BAD], 'src/till.ts': [MOVED] }));
  expect(await findings(shop)).toEqual(['new bad']);
});

test('a small namesake in a test is not where a deleted function went', async () => {
  const small = { name: 'close', branches: 2, tested: 2, seed: 300 };
  const shop = await gated({ 'src/shop.ts': [GOOD, small] });
  const mock = 'function close(a) {\n  p();\n  if (a.q) r();\n  if (a.s) t();\n  u();\n}\n';
  shop.write({ 'test/mock.test.ts': mock, ...measured({ 'src/shop.ts': [GOOD] }) });
  expect(await findings(shop)).toEqual([]);
});
