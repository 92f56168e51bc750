import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchBase } from './history.js';
import { gauntlet } from './install.js';
import { coverageFlags, flags, input, setOutput } from './job.js';
import { fenced } from './outcome.js';

const PASSED_ON = ['dir', 'thresholds', 'ceiling', 'format'];

/**
 * The `crap-LANGUAGE` actions.
 * @type {(job: import('./job.js').Job, scorer: string) => Promise<import('./outcome.js').Outcome>}
 */
export async function score(job, scorer) {
  const changed = input(job, 'changed-ref');
  const { code, stdout } = await gauntlet(job, scorer, [
    ...PASSED_ON.flatMap((name) => flags(name, [input(job, name)])),
    ...coverageFlags(job),
    ...flags('changed', [changed && (await fetchBase(job, changed))]),
  ]);
  const report = join(mkdtempSync(join(job.env.RUNNER_TEMP ?? '', `${scorer}-`)), 'report');
  writeFileSync(report, stdout);
  setOutput(job, 'report', report);

  const heading = `## ${scorer}: ${code === 0 ? 'PASS' : 'FAIL'}`;
  if (input(job, 'format') === 'json') return { code, summary: heading };
  const failures = stdout.split('\n').filter((row) => !row.endsWith('\tok'));
  return { code, summary: `${heading}\n\n${fenced(failures.join('\n').trim())}` };
}
