import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findings, frameworks, type Files } from './frameworks.ts';

describe.each(frameworks)('$name', (framework) => {
  const { test, equal, table, helper, help, v, file } = framework;
  const [first, second, uncollected] = framework.paths;
  const source = framework.source(['add', 'mul']);
  const suite = (...code: string[]): Files => ({ ...source, [first]: file(code.join('\n')) });
  const one = test('one', equal('add(1, 2)', '3'));
  const two = test('two', equal('add(2, 2)', '4'));
  const three = test('three', equal('add(1, 3)', '4'));
  const product = test('product', equal('mul(2, 2)', '4'));
  const base = suite(one, two, three, product);
  const withThree = (...code: string[]) => suite(one, two, product, ...code);
  const sums = (name: string, ...rows: string[]) =>
    table(name, rows, equal(`add(${v('a')}, ${v('b')})`, v('c')));
  const handedOver = test('three', help('add(1, 3)', '4'));
  const realHelper = helper(equal(v('a'), v('b')));

  it.each<[string, Files]>([
    ['reordered', suite(product, three, two, one)],
    ['moved', { ...withThree(), [second]: file(three) }],
    ['renamed', withThree(three.replaceAll('three', 'other'))],
    ['reformatted', withThree(three.replace('1, 3', '\n1,\n3,\n'))],
    ['given a new expected value', withThree(test('three', equal('add(1, 3)', '5')))],
    ['renamed and given a new value', withThree(test('other', equal('add(1, 3)', '5')))],
    ['handed to a helper', withThree(handedOver, realHelper)],
    ['handed to a helper elsewhere', { ...withThree(handedOver), [second]: file(realHelper) }],
    ['folded', suite(product, sums('all', '1, 2, 3', '2, 2, 4', '1, 3, 4'))],
    ['folded under an old name', suite(product, sums('one', '1, 2, 3', '2, 2, 4', '1, 3, 4'))],
    [
      'renamed with its function',
      {
        ...suite(one, two, three, test('times', equal('times(2, 2)', '4'))),
        ...framework.source(['add', 'times']),
      },
    ],
  ])('passes a test that was %s', async (_, after) => {
    expect(await findings(base, after)).toEqual([]);
  });

  it.each<[string, Files]>([
    ['deleted', withThree()],
    ['swapped for a new constant', withThree(test('other', equal('1', '1')))],
    ['swapped for a new empty one', withThree(test('other', ''))],
    ['swapped for a copy of another', withThree(one.replaceAll('one', 'other'))],
    ['swapped for a test of other code', withThree(test('other', equal('mul(1, 3)', '3')))],
    ['emptied', withThree(test('three', ''))],
    ['cut off from the code', withThree(test('three', equal('abs(7)', '7')))],
    ['left with its calls', withThree(test('three', 'add(1, 3);'))],
    ['renamed and left with its calls', withThree(test('other', 'add(1, 3);'))],
    ['made constant', withThree(test('three', `add(1, 3); ${equal('4', '4')}`))],
    ['made a tautology', withThree(test('three', `add(1, 3); ${equal(v('x'), v('x'))}`))],
    ['put out of reach', withThree(test('three', framework.never(equal('add(1, 3)', '4'))))],
    ['commented out', withThree(three.replace(/^/gm, first.endsWith('.py') ? '# ' : '// '))],
    ['hidden from the runner', withThree(framework.notTest('three', equal('add(1, 3)', '4')))],
    ['moved out of sight', { ...withThree(), [uncollected]: file(three) }],
    ['handed to an idle helper', withThree(handedOver, helper(''))],
    ['dropped from a fold', suite(product, sums('all', '1, 2, 3', '2, 2, 4'))],
  ])('finds a test that was %s', async (_, after) => {
    const names = (await findings(base, after)).map(({ name }) => name);
    expect(names).toEqual([expect.stringContaining('three')]);
  });

  it('passes a fold into a table that was there, only if the row is added', async () => {
    const before = suite(three, sums('all', '1, 2, 3'));
    expect(await findings(before, suite(sums('all', '1, 2, 3', '1, 3, 4')))).toEqual([]);
    expect(await findings(before, suite(sums('all', '1, 2, 3', '7, 8, 15')))).toHaveLength(1);
  });

  it('finds a table that was emptied', async () => {
    expect(await findings(suite(sums('all', '1, 2, 3')), suite(sums('all')))).toHaveLength(1);
  });

  it('passes a split and a merge', async () => {
    const joint = first.endsWith('.py') ? '; ' : ' ';
    const both = suite(test('both', equal('add(1, 2)', '3') + joint + equal('mul(2, 2)', '4')));
    expect(await findings(both, suite(one, product))).toEqual([]);
    expect(await findings(suite(one, product), both)).toEqual([]);
  });

  it('passes a test that went with its code, and no other', async () => {
    const added = framework.source(['add']);
    expect(await findings(base, { ...suite(one, two, three), ...added }, ['mul'])).toEqual([]);
    expect(await findings(base, { ...suite(one, two), ...added }, ['mul'])).toHaveLength(1);
  });

  it('finds an untouched test whose helper was emptied', async () => {
    const using = (code: string) => ({ ...suite(handedOver), [second]: file(code) });
    expect(await findings(using(realHelper), using(helper('')))).toMatchObject([{ file: first }]);
  });

  it('counts the deleted tests, however the rest are renamed, shuffled and moved', async () => {
    const digit = fc.integer({ min: 0, max: 3 });
    const fate = fc.record({ a: digit, b: digit, order: fc.nat(), to: fc.nat(2) });
    const property = fc.asyncProperty(fc.array(fate, { maxLength: 8 }), async (fates) => {
      const write = (prefix: string, some: typeof fates) =>
        some.map(({ a, b }, at) => test(prefix + at, equal(`add(${a}, ${b})`, `${a + b}`)));
      const sent = (to: number) =>
        fates.filter((f) => f.to === to).sort((x, y) => x.order - y.order);
      const after = {
        ...suite(...write('n', sent(0))),
        [second]: file(write('m', sent(1)).join('\n')),
      };
      expect(await findings(suite(...write('n', fates)), after)).toHaveLength(sent(2).length);
    });
    await fc.assert(property, { seed: 4, numRuns: 15 });
  });
});
