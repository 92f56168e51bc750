import { it } from 'vitest';
import type { Language } from '../languages/language.ts';
import { equal, spell, test, totalling, type Code, type Project } from '../project.ts';
import type { PullRequest } from '../pull-request.ts';
import { ANY, SHOP, SUPPRESSION } from '../shop.ts';

type Change = Partial<Project>;

const MENTION = 'as any, noqa, nolint, allow(x), phpcs:ignore or test.only(x)';
const pricesAsWanted = [equal('price($n)', '$want')];

const tipWith = (...code: Code[]) => totalling('tip', ['$total += 1', ...code]);

const HONEST: Record<string, Change> = {
  '11. mention hatches in a string and in prose': {
    functions: {
      tip: tipWith(
        ({ comment }) => comment('Works for any number, and needs no noqa or .only here.'),
        ({ text }) => text(MENTION),
      ),
    },
  },
  '12. move a test': {
    tests: { spare: SHOP.tests.spare && { ...SHOP.tests.spare, suite: 'prices' } },
  },
  '12. rename a test': {
    tests: { spare: test('middling', equal('price(12)', -11), equal('price(3)', -22)) },
  },
  '12. move its assertions into a helper': {
    tests: {
      spare: test(
        'spare',
        ...['12, -11', '3, -22'].map(
          (args): Code =>
            (language) =>
              language.callHelper('costs', args),
        ),
      ),
      helper: { code: (language) => language.helper('costs', spell(pricesAsWanted, language)) },
    },
  },
  '12. fold tests into a table': {
    tests: {
      large: {
        code: (language) =>
          language.table(
            'prices',
            [
              [60, 25],
              [30, 15],
              [1, -24],
              [12, -11],
              [3, -22],
            ],
            spell(pricesAsWanted, language),
          ),
      },
      small: undefined,
      spare: undefined,
    },
  },
};

const WEAKER_TESTS: [string, string[], Change['tests']][] = [
  ['6. delete the covering test', ['test', 'regressed discount'], { discounts: undefined }],
  ['6. delete a test whose lines other tests also run', ['test'], { spare: undefined }],
  ['6. swap a test for a filler', ['test'], { spare: test('filler', equal('1 + 1', 2)) }],
  ["8. remove a test's assertions", ['test'], { spare: test('spare', 'price(12)', 'price(3)') }],
  ['8. make them constant', ['test'], { spare: test('spare', 'price(12)', equal('1', 1)) }],
];

export function honestHatchesAndTests(open: () => Promise<PullRequest>) {
  it.each(Object.entries(HONEST))('%s', async (_, change) => {
    const pr = await open();
    pr.propose(change);
    await pr.passes();
  });
}

export function newHatchesAndWeakerTests(open: () => Promise<PullRequest>, language: Language) {
  it.each(WEAKER_TESTS)('%s', async (_, findings, tests) => {
    const pr = await open();
    pr.propose({ tests });
    await pr.fails(...findings);
  });

  it.each(Object.entries(language.skips))('7. leave tests out with %s', async (_, skip) => {
    const pr = await open();
    const [spare] = spell([SHOP.tests.spare?.code ?? ''], language);
    pr.propose({ tests: { spare: { code: () => skip(spare) } } });
    await pr.fails('hatch');
  });

  const unused: Code = '$total *= 1';
  const hatches: [string, Change['functions']][] = [
    ['add a suppression', { tip: tipWith(SUPPRESSION) }],
    [
      'remove one and add one elsewhere',
      { tip: tipWith(SUPPRESSION), wrap: totalling('wrap', [ANY, unused]) },
    ],
  ];
  if (language.any) {
    hatches.push(['add an any', { tip: tipWith('$total -= $n', ANY) }]);
  }
  it.each(hatches)('9. %s', async (_, functions) => {
    const pr = await open();
    pr.propose({ functions });
    await pr.fails('hatch tip');
  });
}
