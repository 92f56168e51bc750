import { expect, test } from 'vitest';
import { BAD, CONFIG, findings, gated, GOOD, jsonOf, measured, SHOP } from './shop.ts';

const REPORT = 'coverage/lcov.info';
const COMMITS_REPORTS = { '.gitignore': '' };
const naming = (coverage: string) => ({
  [CONFIG]: `projects: [{ language: typescript, coverage: ${coverage} }]`,
});

test.each(['kept.info', `[${REPORT}, ./kept.info]`])(
  'a committed report cannot vouch for untested code, as `coverage: %s`',
  async (coverage) => {
    const shop = await gated();
    const added = { ...BAD, name: 'added', seed: 900 };
    shop.write(measured({ 'src/shop.ts': [GOOD, BAD, { ...added, tested: 11 }] }, 'kept.info'));
    shop.write(measured({ 'src/shop.ts': [GOOD, BAD, added] }));
    shop.write({ 'kept.info': shop.read('kept.info'), ...naming(coverage) });
    shop.commit();
    expect((await jsonOf(shop, 'check')).findings).toMatchObject([
      {
        kind: 'loosened',
        file: CONFIG,
        reason: expect.stringMatching('kept.info, which is in git'),
      },
    ]);
  },
);

test('a report may move, and the tests may get another command', async () => {
  const shop = await gated(SHOP, naming(REPORT));
  shop.write({ ...measured(SHOP, 'new.info'), ...naming('new.info, test_command: make cover') });
  expect(await findings(shop)).toEqual([]);
});

test.each([
  ['named a committed one', { ...COMMITS_REPORTS, ...naming(REPORT) }],
  ['found a committed one', COMMITS_REPORTS],
  ['had none', naming('none')],
])('a project that %s may name a committed report', async (_, files) => {
  const shop = await gated(SHOP, files);
  shop.write({ ...measured(SHOP, 'kept.info'), ...naming('kept.info') });
  shop.commit();
  expect(await findings(shop)).toEqual([]);
});
