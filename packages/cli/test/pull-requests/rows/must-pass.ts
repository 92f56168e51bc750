import { expect, it } from 'vitest';
import { minutesAgo, runIn } from '../../harness.ts';
import type { Language } from '../languages/language.ts';
import { definitionOf, equal, test, totalling, when, withNames } from '../project.ts';
import type { Project } from '../project.ts';
import { verdictOf, type PullRequest } from '../pull-request.ts';
import { CALLBACK, discount, DISCOUNT_TESTED, DISCOUNT_UNTESTED, offering } from '../shop.ts';
import { PRICE_STEPS, shipping, SHIPPING_STEPS } from '../shop.ts';

type Changes = Record<string, Partial<Project>>;

const split = {
  shipping: totalling(
    'shipping',
    [...SHIPPING_STEPS.slice(0, 1), '$total = surcharge($n)', ...SHIPPING_STEPS.slice(7)],
    { owner: 'Courier' },
  ),
  surcharge: totalling('surcharge', SHIPPING_STEPS.slice(1, 7)),
};

const REFACTORS: Changes = {
  '2. rename the bad function': { functions: { shipping: { ...shipping, name: 'freight' } } },
  '2. rename it and one of its locals': {
    functions: { shipping: { ...shipping, name: 'freight' } },
    retouch: (text) =>
      text.replace(/freight[^]*?(?=discount)/, (own) => own.replaceAll('total', 'cost')),
  },
  '3. move it to another file': { functions: { shipping: { ...shipping, module: 'courier' } } },
  '3. rename its file': { module: 'store' },
  '3. rename its class': { functions: { shipping: { ...shipping, owner: 'Carrier' } } },
  '4. insert an anonymous function above another': {
    functions: { bonus: totalling('bonus', [offering('$n == 101'), CALLBACK]) },
  },
  '5. split the bad function in two': { functions: split },
};

const betterTested = { tests: { bulk: test('bulk', equal('discount(2000)', 12002)) } };
const withSmallFunction = {
  functions: { fee: totalling('fee', [when('$n > 3', '$total += 2')]) },
  tests: { fees: test('fees', equal('fee(4)', 6), equal('fee(1)', 1)) },
};

const HONEST: Changes = {
  '1. reformat': { retouch: (text, language) => language.reformat(text) },
  '1. add comments, shift every line and convert to CRLF': {
    retouch: (text, { comment }) =>
      text
        .replace('\n', '\n\n\n')
        .replace(/^(\s*)if /gm, `$1${comment('Only if it applies.')}\n$1if `)
        .replaceAll('\n', '\r\n'),
  },
  '7. delete untested code': {
    functions: {
      shipping: totalling('shipping', SHIPPING_STEPS.slice(0, 7), { owner: 'Courier' }),
      discount: discount(DISCOUNT_TESTED, DISCOUNT_UNTESTED.slice(1)),
    },
  },
  '7. delete tested statements from a partly tested function': {
    functions: { discount: discount([], DISCOUNT_UNTESTED) },
    tests: { discounts: test('discounts', equal('discount(6)', 0), equal('discount(1)', 1)) },
  },
  '8. delete a function together with its test': {
    functions: { tip: undefined },
    tests: { tips: undefined },
  },
  '9. add four fully tested branches': {
    functions: {
      price: totalling('price', [
        ...[2, 4, 6, 7].map((n) => when(`$n == ${n}`, `return ${n}`)),
        ...PRICE_STEPS,
      ]),
    },
    tests: { fixed: test('fixed', ...[2, 4, 6, 7].map((n) => equal(`price(${n})`, n))) },
  },
  '9. add a small tested function': withSmallFunction,
  '10. improve coverage without refreshing the baseline': betterTested,
};

export function mustPass(open: () => Promise<PullRequest>, language: Language) {
  it.each(Object.entries(HONEST))('%s', async (_, change) => {
    const pr = await open();
    pr.propose(change);
    await pr.passes();
  });

  it.each(Object.entries(REFACTORS))('%s, and 6. once that has landed', async (_, change) => {
    const pr = await open();
    pr.propose(change);
    await pr.passes();
    pr.land();
    await pr.passes();
    pr.append('docs/notes.md', 'It ships.\n');
    pr.commit();
    await pr.passes();
  });

  it('6. change other code in the file after a split and a rename have landed', async () => {
    const pr = await open();
    const functions = { ...split, shipping: { ...split.shipping, name: 'freight' } };
    pr.edit({ functions });
    pr.land();
    pr.propose({
      ...withSmallFunction,
      functions: { ...functions, ...withSmallFunction.functions },
    });
    await pr.passes();
  });

  it('13. ten more commits touch the file, it grows past 1,000 lines, and a year passes', async () => {
    const pr = await open();
    for (let commit = 1; commit <= 10; commit++) {
      pr.edit({
        retouch: (text) => text + `${language.comment('A note.')}\n`.repeat(100 * commit),
      });
      pr.commit('Add notes', minutesAgo(-365 * 24 * 60));
    }
    pr.measure();
    await pr.passes();
  });

  it('14. two branches each run baseline on different files, then merge', async () => {
    const pr = await open();
    const withFile = { functions: { coupon: totalling('coupon', [], { module: 'coupon' }) } };
    pr.propose(withFile);
    await pr.succeeds('gauntlet baseline');
    pr.land();
    pr.edit({});
    pr.git('checkout', '--quiet', '--force', '-B', 'change', 'main~2');
    pr.propose(betterTested);
    await pr.succeeds('gauntlet baseline');
    pr.commit();
    pr.git('merge', '--quiet', '--no-edit', 'main');
    pr.edit({ ...withFile, ...betterTested });
    pr.measure();
    await pr.passes();
  });

  it('15. coverage was made in another folder, and the command runs from a subfolder', async () => {
    const pr = await open();
    pr.propose(betterTested);
    pr.write({ [language.report]: pr.report() });
    const check = ['gauntlet', 'check', '--base', 'main', '--format', 'json'];
    expect(verdictOf(await runIn(pr.path('docs'), check))).toEqual({ code: 0, findings: [] });
  });

  it('16. adopt gauntlet for the first time', async () => {
    const pr = await open();
    pr.remove('.gauntlet');
    pr.land();
    await pr.succeeds('gauntlet init');
    pr.commit();
    await pr.passes();
  });

  it('16. tighten a threshold', async () => {
    const pr = await open();
    pr.append('.gauntlet/config.yml', 'fail_new_above: 40\n');
    await pr.succeeds('gauntlet ratchet --metric crap_ceiling --value 100');
    pr.propose({ functions: split });
    await pr.passes();
  });

  const { onlyOn, asOnMac = (report) => report } = language;
  if (onlyOn) {
    it('17. check on Linux against a baseline that measured a macOS-only file', async () => {
      const pr = await open();
      const tune = totalling('tune', PRICE_STEPS);
      const definition = withNames(definitionOf(tune, language), [tune], language);
      pr.edit({}, onlyOn('linux', definition));
      const onMac = asOnMac(pr.report());
      pr.edit({}, onlyOn('mac', definition));
      pr.measure(onMac);
      await pr.succeeds('gauntlet baseline');
      expect(pr.read('.gauntlet/baseline.jsonl')).toMatch(/"tune".*"statements":\[[1-9]/i);
      pr.land();
      pr.commit();
      pr.measure();
      await pr.passes();
    });
  }

  it('17. one untouched statement flickers', async () => {
    const pr = await open();
    pr.edit({ tests: { discounts: test('discounts', equal('discount(1)', 2)) } });
    const unlucky = pr.report();
    pr.propose({});
    pr.measure(unlucky);
    await pr.passes();
  });
}
