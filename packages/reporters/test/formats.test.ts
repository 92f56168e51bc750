import { crapScore, type Finding } from '@gauntlet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contourAt, contourLevels, spotsOf } from '../src/html/terrain.ts';
import { pageOf } from '../src/html/page-of.ts';
import { agentFindings } from '../src/index.ts';
import { checked, finding, render } from './reports.ts';

const many = (count: number, overrides: Partial<Finding> = {}) =>
  Array.from({ length: count }, (_, n) => finding({ line: n + 1, ...overrides }));

test.for([
  ['many findings', many(3000)],
  ['long names', many(60, { func: '`'.repeat(9000), reason: '語@ '.repeat(9000) })],
] as const)(
  'a comment on %s fits, leads with the verdict, and counts the rest',
  async ([, all]) => {
    const comment = await render('pr-comment', checked([...all]));
    expect(comment.length).toBeLessThan(65_536);
    expect(comment).toMatch(`<!-- gauntlet -->\n## ❌ gauntlet failed: ${all.length} findings\n`);
    const shown = comment.match(/^- \*\*regressed/gm)?.length ?? 0;
    expect(shown).toBeGreaterThan(0);
    expect(comment).toMatch(`… and ${all.length - shown} more.`);
    expect(comment).toMatch(/<\/details>\n$/);
  },
);

test("gauntlet's own sentences stay plain in markdown", async () => {
  const fix = 'cover 2 more statements: `gauntlet scan` shows where';
  const reason = 'risk grew from 1.5 to 40, with untested statements 0 → 3';
  expect(await render('markdown', checked([finding({ fix, reason })]))).toContain(
    `- **regressed** \`pick\` in \`a.ts:3\`: ${reason}<br>**Fix:** ${fix}\n`,
  );
});

test('fingerprints are unique, and outlast new lines, new scores and other findings', async () => {
  const hatch = (line: number, reason: string) => finding({ kind: 'hatch', line, reason });
  const prints = async (findings: Finding[]) =>
    (JSON.parse(await render('gitlab', checked(findings))) as { fingerprint: string }[]).map(
      ({ fingerprint }) => fingerprint,
    );
  const before = await prints([finding(), hatch(4, 'any'), hatch(5, 'any')]);
  const after = await prints([
    finding({ line: 13, reason: 'CRAP grew from 2 to 50' }),
    hatch(14, 'skip'),
    hatch(15, 'any'),
    hatch(16, 'any'),
  ]);
  expect(new Set(before).size).toBe(3);
  expect(after.toSpliced(1, 1)).toEqual(before);
});

test('an agent gets one line for each fix, and no way to loosen the gate', async () => {
  const report = checked([
    finding(),
    finding({ kind: 'over_ceiling', reason: 'CRAP 40 is over the ceiling of 30' }),
    finding({ func: 'legacy', allowed: true }),
    finding({
      kind: 'loosened',
      file: 'config.yml',
      func: null,
      reason: 'exclude grew',
      fix: 'pass --allow-loosening',
    }),
  ]);
  expect((await render('agent', report)).split('\n')).toEqual([
    'FAIL',
    'a.ts:3 pick: CRAP grew from 2 to 40; CRAP 40 is over the ceiling of 30. Fix: cover lines 4-6 to reach 80%',
    'Needs a person (undo it, or tell the user):',
    'config.yml:3: exclude grew',
    '',
  ]);
  expect(await render('agent', checked([]))).toBe('PASS\n');
  expect(agentFindings(many(45)).slice(30)).toEqual(['+15 more']);
});

test('a contour passes through the points that have its CRAP', () => {
  const points = [fc.integer({ min: 1, max: 500 }), fc.integer({ min: 0, max: 100 })] as const;
  fc.assert(
    fc.property(...points, (complexity, coverage) => {
      expect(contourAt(crapScore(complexity, coverage), coverage)).toBeCloseTo(complexity);
    }),
    { seed: 5 },
  );
  expect(contourLevels(12)).toEqual({ main: 12, others: [5, 30, 100, 300, 1000, 3000] });
});

test('the page knows where a function stood, and draws those at one place as one spot', () => {
  const { functions, verdict } = pageOf(checked(many(3)));
  expect(verdict).toEqual({ text: 'FAIL', tone: 'bad' });
  expect(functions[0]).toMatchObject({ marks: '-', earlier: { complexity: 6, coverage: 100 } });
  expect(spotsOf(functions).map((spot) => spot.functions.length)).toEqual([3]);
});

test('the findings that one fix clears are shown together, and still counted apart', async () => {
  const report = checked([
    finding({ kind: 'over_ceiling', reason: 'over the ceiling' }),
    finding({ kind: 'new', reason: 'over the limit' }),
    finding({ kind: 'hatch', reason: 'a new any', fix: 'write the type' }),
  ]);
  const table = await render('table', report);
  expect(table.split('\n\n').slice(0, 2)).toEqual([
    'over_ceiling, new  a.ts:3  pick\n  over the ceiling\n  over the limit\n  fix: cover lines 4-6 to reach 80%',
    'hatch  a.ts:3  pick\n  a new any\n  fix: write the type',
  ]);
  expect(table).toMatch('FAIL 3 findings');
  expect(await render('markdown', report)).toContain(
    '- **over_ceiling**, **new** `pick` in `a.ts:3`: over the ceiling; over the limit<br>',
  );
});

test('the terminal says how a person approves, when there is something to approve', async () => {
  const tableOf = (overrides: Partial<Finding>) => render('table', checked([finding(overrides)]));
  expect(await tableOf({ kind: 'test' })).toMatch('--allow-loosening');
  expect(await tableOf({ kind: 'regressed' })).not.toMatch('--allow-loosening');
});

test("a hatch's line of source is one code span in markdown", async () => {
  const reason = 'a new any hatch: if (a) take(b as any); // see: `c`';
  expect(await render('markdown', checked([finding({ kind: 'hatch', reason })]))).toContain(
    ': a new any hatch: `` if (a) take(b as any); // see: `c` ``<br>',
  );
});
