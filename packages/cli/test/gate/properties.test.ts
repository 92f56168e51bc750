import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASELINE, findings, jsonOf, measured, ungated, type Modules, type Shape } from './shop.ts';

const RUNS = { seed: 20_270_102, numRuns: 40 };
const FILES = ['src/a.ts', 'src/b.ts'];

/** Few names and seeds, so that two versions share renamed, moved, copied and edited functions. */
const shape = fc.record({
  name: fc.constantFrom('one', 'two', 'three', 'four'),
  seed: fc.constantFrom(0, 5, 100, 200),
  branches: fc.integer({ min: 0, max: 12 }),
  tested: fc.option(fc.integer({ min: 0, max: 12 }), { nil: undefined, freq: 3 }),
});
const shapes = fc.uniqueArray(shape, { selector: ({ name }) => name, minLength: 1, maxLength: 4 });
/** One branch is always there, as a report without any reads as one without branch data. */
const ANCHOR: Modules = {
  'src/anchor.ts': [{ name: 'anchor', branches: 1, tested: 1, seed: 900 }],
};
const version = fc.tuple(shapes, shapes).map((lists): Modules => ({
  ...ANCHOR,
  ...Object.fromEntries(FILES.map((file, nth) => [file, lists[nth]])),
}));

async function initialised(modules: Modules) {
  const shop = ungated(modules);
  expect((await shop.run('gauntlet init')).code).toBe(0);
  return shop;
}

test('check passes right after init has measured', async () => {
  const property = fc.asyncProperty(version, async (modules) => {
    expect(await findings(await initialised(modules))).toEqual([]);
  });
  await fc.assert(property, RUNS);
});

test('baseline never loosens an entry, and a second run changes no byte', async () => {
  const property = fc.asyncProperty(version, version, async (before, after) => {
    const shop = await initialised(before);
    shop.git('init', '--quiet', '--initial-branch=main');
    shop.commit();
    shop.write(measured(after));
    const found = await findings(shop);
    await shop.run('gauntlet baseline');
    const once = shop.read(BASELINE);
    // A loosened entry would show as a finding that is gone, or as a `loosened` one.
    expect(await findings(shop)).toEqual(found);
    await shop.run('gauntlet baseline');
    expect(shop.read(BASELINE)).toBe(once);
  });
  await fc.assert(property, RUNS);
});

test('more coverage never creates a finding', async () => {
  const property = fc.asyncProperty(version, version, fc.nat(12), async (before, after, gain) => {
    const shop = await initialised(before);
    const failing = async (modules: Modules) => {
      shop.write(measured(modules));
      return (await jsonOf(shop, 'check')).findings.map(({ file, func }) => `${file} ${func}`);
    };
    const cover = (each: Shape) => ({ ...each, tested: (each.tested ?? 0) + gain });
    const better = Object.entries(after).map(([file, list]) => [file, list.map(cover)]);
    const found = await failing(after);
    expect(found).toEqual(expect.arrayContaining(await failing(Object.fromEntries(better))));
  });
  await fc.assert(property, RUNS);
});

test('an unreadable input never passes, and never costs a baseline entry', async () => {
  const damage = {
    'src/a.ts': (text, at) => `${text.slice(0, at)}\n}{ ((\n${text.slice(at)}`,
    'coverage/lcov.info': (text, at) => text.slice(0, at).replace(/end_of_record\n?$/, ''),
    [BASELINE]: (text, at) => text.slice(0, at).replace(/\}\n?$/, ''),
    '.gauntlet/config.yml': (text, at) => `${text.slice(0, at)}\n: [`,
  };
  const input = fc.constantFrom(...Object.keys(damage));
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const property = fc.asyncProperty(version, input, share, async (modules, file, where) => {
    const shop = await initialised(modules);
    const text = shop.read(file);
    shop.write({ [file]: damage[file](text, Math.floor(where * text.length)) });
    const baseline = shop.read(BASELINE);
    for (const command of ['check', 'baseline', 'accept src/a.ts --reason why']) {
      expect((await shop.run(`gauntlet ${command}`)).code).toBe(2);
    }
    expect(shop.read(BASELINE)).toBe(baseline);
  });
  await fc.assert(property, RUNS);
});
