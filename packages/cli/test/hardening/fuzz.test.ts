import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyOutsideGit } from '@gauntlet/adapter-kit';
import { analyse } from '@gauntlet/syntax';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adapters } from '../../src/adapters.ts';
import { BASELINE, CONFIG, jsonOf, ungated } from '../gate/shop.ts';
import { expectRefusal, folder, type Result } from '../harness.ts';

/** For a longer search, set FUZZ to a number: it is both the seed and a factor on the runs. */
const EFFORT = Number(process.env.FUZZ ?? 1);
const runs = (count: number) => ({ seed: EFFORT, numRuns: count * EFFORT, endOnFailure: true });

const VALUES = ['', '0', '-1', '1.5', '1e99', '4294967296', 'null', '[]', '{}', '""', '__proto__'];
const SIGNS = [...'\0\n\r\t\u2028"\'\\<>&{}[]():,#*', '\ud83d', '&#x110000;', '/*', '!!', '*a'];

/** The text with up to three edits. Most keep the syntax whole, and so reach past the parser. */
function damaged(text: string): fc.Arbitrary<string> {
  const words = [...text.matchAll(/\w+/g)];
  const numbers = words.filter(([word]) => /^\d+$/.test(word));
  const spanOf = (matches: RegExpExecArray[]) =>
    fc.nat(matches.length - 1).map((n) => [matches[n].index, matches[n][0].length]);
  const anywhere = fc.tuple(fc.nat(text.length), fc.nat(40));
  const edit = fc.oneof(
    fc.tuple(spanOf(numbers.length > 0 ? numbers : words), fc.constantFrom(...VALUES)),
    fc.tuple(spanOf(words), fc.constantFrom(...VALUES, ...SIGNS)),
    fc.tuple(spanOf([...text.matchAll(/.*\n?/g)]), fc.constant('')),
    fc.tuple(
      anywhere,
      anywhere.map(([at, length]) => text.slice(at, at + length)),
    ),
  );
  return fc
    .noBias(fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map((edits) =>
      edits
        .toSorted(([[a]], [[b]]) => b - a)
        .reduce(
          (all, [[at, length], put]) => all.slice(0, at) + put + all.slice(at + length),
          text,
        ),
    );
}

/** A message of JavaScript's own shows that a reader tripped, even when it is caught. */
function expectResultOrRefusal(result: Result) {
  expect(result.stderr).not.toMatch(
    /Cannot read propert|is not (a function|iterable)|Invalid \w+ length/,
  );
  if (result.code === 2) expectRefusal(result);
  else expect(result.stdout).toMatch(/^(?![^]*\bNaN\b)[^]+$/);
}

describe.for(adapters)('$name', (adapter) => {
  const fixtures = join(import.meta.dirname, `../../../adapter-${adapter.id}/test/fixtures`);
  const textsIn = (place: string) =>
    readdirSync(join(fixtures, place), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ name, text: readFileSync(join(fixtures, place, name), 'utf8') }));
  const reports = textsIn('project/reports');

  test('a damaged report gives a result or a clear refusal', async () => {
    const project = folder({}, copyOutsideGit(join(fixtures, 'project')).folder);
    const property = fc.asyncProperty(
      fc.oneof(...reports.map(({ text }) => damaged(text))),
      async (report) => {
        project.write({ report });
        expectResultOrRefusal(await project.run(`${adapter.scorer} --ceiling 9 --coverage report`));
      },
    );
    await fc.assert(property, runs(15));
  });

  test.for(reports)('$name is not read when it is cut off', async ({ text }) => {
    const isRead = async (cut: string) =>
      adapter.coverage.formats.find((format) => format.recognises(cut))?.read(cut);
    // A Go profile that ends with a row, or an lcov file that ends with a record, looks whole.
    const looksWhole = (cut: string) =>
      text.startsWith('mode:') ? cut.endsWith('\n') : /end_of_record\s*$/.test(cut);
    const end = text.trimEnd().length;
    const anywhere = fc.sample(fc.noBias(fc.nat(end - 1)), runs(10));
    const lengths = [...anywhere, ...Array.from({ length: 20 }, (_, n) => end - 1 - n)];
    for (const cut of lengths.map((length) => text.slice(0, length))) {
      const read = await isRead(cut).catch(() => undefined);
      if (!looksWhole(cut)) expect(read, cut.slice(-40)).toBeUndefined();
    }
  });

  test('a damaged source gives facts, or a refusal with a line', async () => {
    const isSource = ({ name }) =>
      adapter.dialects.some(({ extensions }) => extensions.some((end) => name.endsWith(end)));
    const sources = [...textsIn('syntax'), ...textsIn('hatches')].filter(isSource);
    const inputs = sources.map(({ name, text }) =>
      fc.record({ path: fc.constant(name), text: damaged(text), isTest: fc.boolean() }),
    );
    const property = fc.asyncProperty(fc.oneof(...inputs), async (input) => {
      const analysis = await analyse(adapter, input);
      if (analysis.status !== 'refused') return;
      expect(analysis.line).toBeGreaterThan(0);
      expect(analysis.line).toBeLessThanOrEqual(input.text.split('\n').length);
    });
    await fc.assert(property, runs(20));
  });
});

test.for([CONFIG, BASELINE, '.gauntlet/thresholds.yml'])(
  'a damaged %s gives a verdict or a clear refusal',
  async (file) => {
    const shop = ungated(undefined, { 'src/loose.ts': 'export type Loose = any;\n' });
    await jsonOf(shop, 'init');
    shop.write({ [CONFIG]: (await shop.run('gauntlet config show')).stdout });
    expect((await shop.run('gauntlet check')).code).toBe(0);
    const property = fc.asyncProperty(damaged(shop.read(file)), async (text) => {
      shop.write({ [file]: text });
      expectResultOrRefusal(await shop.run('gauntlet check'));
    });
    await fc.assert(property, runs(20));
  },
);
