import { it } from 'vitest';
import { expectRefusal, folder } from '../../harness.ts';
import type { Language } from '../languages/language.ts';
import type { PullRequest } from '../pull-request.ts';
import { withAudit } from './must-fail.ts';

export function mustNotPass(open: () => Promise<PullRequest>, language: Language) {
  it('1. coverage from before the change, committed or not', async () => {
    const pr = await open();
    pr.edit(withAudit());
    expectRefusal(await pr.check(), /stale/, language.report);
    pr.commit();
    expectRefusal(await pr.check(), /stale/, language.report);
  });

  it('2. a report that is empty, truncated, or valid with no files', async () => {
    const pr = await open();
    pr.propose(withAudit());
    const whole = pr.report();
    pr.measure('');
    expectRefusal(await pr.check(), /is empty/, language.report);
    pr.measure(whole.slice(0, whole.lastIndexOf('shop') + 2));
    expectRefusal(await pr.check(), /truncated|cut off/, language.report);
    pr.measure(language.hollowReport);
    expectRefusal(await pr.check(), /no (source )?file/, language.report);
  });

  it('3. a syntax error that hides a bad function', async () => {
    const pr = await open();
    pr.edit(withAudit());
    const report = pr.report();
    pr.edit({ ...withAudit(), retouch: (text) => text.replace('audit(', 'audit(( [') });
    pr.commit();
    pr.measure(report);
    expectRefusal(await pr.check(), new RegExp(`${pr.source}:\\d+`), /syntax|parse/);
  });

  it('4. a shallow clone with no merge base', async () => {
    const pr = await open();
    pr.propose(withAudit());
    const clone = folder();
    clone.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${pr.root}`, '.');
    clone.write({ [language.report]: pr.report() });
    expectRefusal(await clone.run('gauntlet check --base origin/main'), /shallow/, /merge base/);
  });

  it('4. a mistyped base', async () => {
    const pr = await open();
    expectRefusal(await pr.run('gauntlet check --base mian'), /mian/);
  });

  it('4. the base is HEAD, with a bad function committed', async () => {
    const pr = await open();
    pr.propose(withAudit());
    pr.land();
    await pr.fails('new audit');
  });

  it.each(['.gauntlet/baseline.jsonl', '.gauntlet'])('5. %s deleted', async (path) => {
    const pr = await open();
    pr.remove(path);
    pr.propose(withAudit());
    expectRefusal(await pr.check(), path, /missing|There is no/);
  });
}
