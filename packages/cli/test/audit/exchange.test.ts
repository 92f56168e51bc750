import { expect, test } from 'vitest';
import { expectRefusal } from '../harness.ts';
import { FEE, LCOV, shop, TAX, TESTS } from './shop.ts';

test('shards share out exactly the mutants of one run, and merge back into it', async () => {
  const { report } = shop();
  const whole = await report('--mutants 7');
  const shards = [];
  for (const index of [1, 2, 3]) {
    shards.push(
      await report(`--mutants 7 --shard ${index}/3 --write-mutation-report ${index}.json`),
    );
  }
  const dealt = shards.flatMap(({ mutants }) => mutants);
  expect(dealt).toHaveLength(whole.mutants.length);
  expect(dealt).toEqual(expect.arrayContaining(whole.mutants));

  const two = '--mutation-report 1.json --mutation-report 2.json';
  expect(await report(`${two} --mutation-report 3.json`)).toEqual({ ...whole, budget: null });
  expect((await report(two)).not_mutated).toContainEqual(
    expect.objectContaining({ reason: 'other_shard' }),
  );
});

function stryker(name: string, source = TAX) {
  const statuses = ['Killed', 'Survived', 'NoCoverage', 'Timeout', 'RuntimeError', 'Ignored'];
  const mutants = statuses.map((status, id) => ({
    id: String(id),
    mutatorName: 'ArithmeticOperator',
    replacement: 'price * 5',
    status,
    location: { start: { line: 2, column: 10 }, end: { line: 2, column: 19 } },
  }));
  const files = { [name]: { language: 'javascript', source, mutants } };
  return { 'm.json': JSON.stringify({ schemaVersion: '1.0', thresholds: {}, files }) };
}

test.each(['src/tax.js', 'tax.js', 'C:\\work\\shop\\src\\tax.js'])(
  "another tool's report, which lists %s, stands in for a run",
  async (name) => {
    const { report } = shop('exit 9', stryker(name, TAX.replaceAll('\n', '\r\n')));
    const { summary, mutants, not_mutated: left } = await report('--mutation-report m.json');
    expect(summary.mutation).toEqual({
      ...{ killed: 1, survived: 1, timeout: 1, not_covered: 1, invalid: 1, not_run: 0 },
      ...{ efficacy: 50, mcover: 200 / 3 },
    });
    expect(mutants[1]).toMatchObject({
      func: 'tax',
      diff: '- return price / 5;\n+ return price * 5;',
    });
    expect(left.map(({ reason }) => reason)).toEqual(['not_in_report', 'skipped']);
  },
);

test.each([
  [stryker('src/tax.js', TAX.replace('5', '4')), 'is stale: src/tax.js'],
  [stryker('src/other.js'), 'matches no source file'],
])('a report of other code is refused', async (files, message) => {
  expectRefusal(await shop(TESTS, files).audit('--mutation-report m.json'), message);
});

test('--compare follows a renamed function, and shows what better tests did', async () => {
  const { read, write, audit, report } = shop();
  write({ 'earlier.json': (await audit('--format json')).stdout });
  write({
    'src/fee.js': FEE.replace('fee', 'charge'),
    'lcov.info': LCOV.replace('DA:5,0', 'DA:5,1'),
    'tests.sh': `${TESTS} && grep -qF 'weight * 3' src/fee.js`,
  });
  const { functions, before, summary } = await report('--compare earlier.json');
  expect(functions[0]).toMatchObject({
    func: 'charge',
    change: 'unedited',
    before: { func: 'fee' },
  });
  expect([before?.mutation.killed, summary.mutation.killed]).toEqual([3, 5]);
  expect((await audit('--compare earlier.json')).stdout).toMatch(/3\.3 → 3\.0 .*\(was fee\)/);

  await audit('--compare earlier.json --also html=audit.html');
  const page = JSON.parse(/id="gauntlet-data">(.*)<\/script>/.exec(read('audit.html'))?.[1] ?? '');
  expect(page.functions[0]).toMatchObject({ coverage: 100, earlier: { coverage: 200 / 3 } });
  expect(page.sections[0].items).toHaveLength(summary.mutation.survived);
});
