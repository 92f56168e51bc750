import { it } from 'vitest';
import type { Language } from '../languages/language.ts';
import { equal, test, totalling, when, type Project } from '../project.ts';
import type { PullRequest } from '../pull-request.ts';
import { CALLBACK, PRICE_STEPS, shipping, SHIPPING_STEPS, untestedBranches } from '../shop.ts';
import { withAudit } from './must-fail.ts';

type Change = Partial<Project>;

const isPrivate = true;
const tested = { tests: { quotes: test('quotes', equal('quote(1)', 6), equal('quote(20)', 20)) } };
const partlyTested: Change = {
  ...tested,
  functions: { quote: totalling('quote', SHIPPING_STEPS) },
};

/** Variations whose verdict depends on real coverage, or on what is at the merge base. */
export function variations(open: () => Promise<PullRequest>, language: Language) {
  it('passes a split of a partly tested function, and a refresh of the baseline after it', async () => {
    const pr = await open();
    await pr.startFrom(partlyTested);
    const pieces = {
      quote: totalling('quote', [
        ...SHIPPING_STEPS.slice(0, 1),
        '$total = heavy($n)',
        ...SHIPPING_STEPS.slice(7),
      ]),
      heavy: totalling('heavy', SHIPPING_STEPS.slice(1, 7), { isPrivate }),
    };
    pr.propose({ ...tested, functions: pieces });
    await pr.passes();
    await pr.succeeds('gauntlet baseline');
    pr.commit();
    await pr.passes();
  });

  it('passes moving an untested block out of a tested function', async () => {
    const pr = await open();
    const around = (...block: typeof SHIPPING_STEPS) =>
      totalling('price', [when('$n > 1000', ...block), ...PRICE_STEPS]);
    await pr.startFrom({ functions: { price: around(...SHIPPING_STEPS.slice(1, 8)) } });
    pr.propose({
      functions: {
        price: around('$total = bulk($n)'),
        bulk: totalling('bulk', SHIPPING_STEPS.slice(1, 8)),
      },
    });
    await pr.passes();
  });

  it('passes a reformat of partly tested code', async () => {
    const pr = await open();
    await pr.startFrom({ ...partlyTested, retouch: language.reformat });
    pr.propose(partlyTested);
    await pr.passes();
  });

  it('follows a function that drifts from its entry over several changes', async () => {
    const pr = await open();
    const drifted = (count: number) => {
      const steps = [...untestedBranches(11).slice(0, count), ...SHIPPING_STEPS.slice(count)];
      return { functions: { shipping: totalling(`stage${count}`, steps) } };
    };
    pr.edit(drifted(3));
    pr.land();
    pr.propose(drifted(6));
    await pr.passes();
  });

  it('blames no change for an unrecorded function, until one makes it worse', async () => {
    const pr = await open();
    pr.edit(withAudit());
    pr.land();
    pr.propose({ ...withAudit({ name: 'review' }), retouch: language.reformat });
    await pr.passes();
    pr.propose({ functions: { audit: totalling('audit', untestedBranches(11), { isPrivate }) } });
    await pr.fails('new audit');
  });

  it('fails a copy of the bad function, and of the bad callback', async () => {
    const pr = await open();
    const copy = { ...shipping, owner: 'Carrier' };
    pr.propose({ functions: { copy, bonus: totalling('bonus', [CALLBACK, CALLBACK]) } });
    await pr.fails(/^new Carrier/, 'new <anonymous>');
  });

  it('fails moving the bad function among the tests', async () => {
    const pr = await open();
    pr.edit({ functions: { shipping: { ...shipping, module: 'courier' } } });
    const moved = pr.read(language.sourcePath('courier'));
    pr.propose({ functions: { shipping: undefined } });
    const report = pr.report();
    pr.write({ [language.testPath('courier')]: moved });
    pr.commit();
    pr.measure(report);
    await pr.fails(/^loosened .*shipping was scored at the merge base/i);
  });
}
