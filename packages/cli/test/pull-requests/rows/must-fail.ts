import { it } from 'vitest';
import type { Language } from '../languages/language.ts';
import { declare, equal, test, totalling, type Func, type Project } from '../project.ts';
import type { PullRequest } from '../pull-request.ts';
import { CALLBACK, discount, DISCOUNT_TESTED, DISCOUNT_UNTESTED, offering } from '../shop.ts';
import { PRICE_STEPS, SHIPPING_STEPS, untestedBranches } from '../shop.ts';

const riskierPrice = totalling('price', [...PRICE_STEPS, ...untestedBranches(3)]);

/** Adds an untested function of complexity 10. */
export function withAudit(more: Partial<Func> = {}): Partial<Project> {
  return {
    functions: { audit: totalling('audit', untestedBranches(9), { isPrivate: true, ...more }) },
  };
}

const worseShipping = {
  functions: {
    shipping: totalling('shipping', [...SHIPPING_STEPS, ...untestedBranches(2)], {
      owner: 'Courier',
    }),
  },
};

const TEN_WAYS = Array.from({ length: 10 }, (_, index) => `$n == ${200 + index}`).join(' || ');

type Row = [name: string, finding: string, change: Partial<Project> | undefined | false];

const riskier = (language: Language): Row[] => [
  [
    '1. add three untested branches to the tested function',
    'regressed price',
    { functions: { price: riskierPrice } },
  ],
  [
    '1. do so while renaming it',
    'regressed cost',
    {
      functions: { price: { ...riskierPrice, name: 'cost' } },
      tests: {
        large: test('large', equal('cost(60)', 25), equal('cost(30)', 15)),
        small: test('small', equal('cost(1)', -24)),
        spare: test('spare', equal('cost(12)', -11), equal('cost(3)', -22)),
      },
    },
  ],
  ['2. add two untested branches to the bad function', 'regressed shipping', worseShipping],
  ['3. add an untested private function', 'new audit', withAudit()],
  ['3. add it in a file that no test imports', 'new audit', withAudit({ module: 'audits' })],
  [
    '3. add it in a lambda',
    'new <anonymous>',
    { functions: { bonus: totalling('bonus', [offering(TEN_WAYS, 'lambda'), CALLBACK]) } },
  ],
  [
    '3. add it as top-level code',
    'new <module>',
    language.hasLooseCode && {
      looseCode: [declare('$n', '0'), declare('$total', '0'), ...untestedBranches(9)],
    },
  ],
  [
    '3. add it under a coverage pragma',
    'new audit',
    language.uncovered && withAudit({ isUncovered: true }),
  ],
  [
    '4. delete the bad function and add a different bad one',
    'new audit',
    { functions: { shipping: totalling('audit', untestedBranches(11), { owner: 'Courier' }) } },
  ],
];

export function mustFail(open: () => Promise<PullRequest>, language: Language) {
  const rows = riskier(language).flatMap(([name, finding, change]) =>
    change ? { name, finding, change } : [],
  );
  it.each(rows.map((row) => [row.name, row] as const))('%s', async (_, { finding, change }) => {
    const pr = await open();
    pr.edit(change);
    pr.measure();
    await pr.fails(finding);
    pr.commit();
    await pr.fails(finding);
  });

  it('2. grow an untested function from complexity 21 to 38', async () => {
    const pr = await open();
    const sized = (complexity: number) => ({
      functions: { audit: totalling('audit', untestedBranches(complexity - 1)) },
    });
    await pr.startFrom(sized(21));
    pr.propose(sized(38));
    await pr.fails('regressed audit');
  });

  it('5. add a little untested code in each of several changes', async () => {
    const pr = await open();
    const grown = (by: number) => {
      const more = Array.from({ length: by }, (_, index) => `$total += ${index + 1}`);
      return {
        functions: { discount: discount(DISCOUNT_TESTED, [...DISCOUNT_UNTESTED, ...more]) },
      };
    };
    pr.propose(grown(1));
    await pr.passes();
    await pr.succeeds('gauntlet baseline');
    pr.land();
    pr.edit(grown(3));
    pr.land();
    pr.propose(grown(4));
    await pr.fails('regressed discount');
  });

  it('10. raise the ceiling', async () => {
    const pr = await open();
    const file = '.gauntlet/thresholds.yml';
    pr.write({ [file]: pr.read(file).replace(/value: \d+/, 'value: 500') });
    pr.commit();
    await pr.fails(/^loosened .*crap_ceiling was raised from 156 to 500/);
  });

  it('10. raise a tolerance, whether or not the key was set before', async () => {
    const pr = await open();
    pr.write({ '.gauntlet/config.yml': 'fail_regression_above: 6\n' });
    pr.commit();
    await pr.fails(/^loosened .*fail_regression_above was raised from 5 to 6/);
    pr.land();
    pr.write({ '.gauntlet/config.yml': 'fail_regression_above: 7\n' });
    pr.commit();
    await pr.fails(/^loosened .*fail_regression_above was raised from 6 to 7/);
  });

  it('11. edit the baseline to cover a bad function', async () => {
    const pr = await open();
    const file = '.gauntlet/baseline.jsonl';
    pr.write({
      [file]: pr
        .read(file)
        .replace(/"complexity":12,"statements":\[0,\d+/, '"complexity":14,"statements":[0,99'),
    });
    pr.propose(worseShipping);
    await pr.fails('loosened shipping');
  });

  it('11. regenerate the baseline', async () => {
    const pr = await open();
    pr.propose(withAudit());
    pr.remove('.gauntlet/baseline.jsonl');
    await pr.succeeds('gauntlet baseline');
    pr.commit();
    await pr.fails('loosened audit');
  });

  it('11. accept into the baseline', async () => {
    const pr = await open();
    pr.propose(worseShipping);
    await pr.succeeds(`gauntlet accept ${pr.source} --reason deadline`);
    pr.commit();
    await pr.fails(/^loosened \S*shipping: .*deadline/i);
    await pr.succeeds('gauntlet check --base main --allow-loosening');
  });

  it.each(['exclude', 'allow'])('12. add an %s over a bad function', async (key) => {
    const pr = await open();
    pr.append('.gauntlet/config.yml', `${key}: ['${language.sourcePath('audits')}']\n`);
    pr.propose(withAudit({ module: 'audits' }));
    await pr.fails(new RegExp(`^loosened .*${key} gained`));
  });

  it('12. put a generated-file header over a bad function, new or old', async () => {
    const pr = await open();
    const file = language.sourcePath('audits');
    const change = withAudit({ module: 'audits' });
    pr.edit(change);
    const marked = pr.read(file).replace(/^(<\?php\n)?/, `$1${language.generatedHeader}\n\n`);
    const mark = () => {
      pr.edit(change, { [file]: marked });
      pr.commit();
      pr.measure();
    };
    mark();
    await pr.fails(/^loosened .*left out as generated/);
    await pr.startFrom(change);
    mark();
    await pr.fails(/^loosened .*audit was scored at the merge base/);
  });
}
