import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../languages/index.ts';
import { declare, filesOf, totalling, when, type Code, type Func } from '../project.ts';
import { PRICE_STEPS, shipping, SHIPPING_STEPS, untestedBranches } from '../shop.ts';
import { findings } from './verdict.ts';

const steps = (from: number, to?: number) => SHIPPING_STEPS.slice(from, to);
const call = (name: string) => `$total = ${name}($total)`;
const method = (name: string, body: Code[]) => totalling(name, body, { owner: 'Courier' });
const price = totalling('price', PRICE_STEPS);

const head = method('shipping', [...steps(0, 5), call('rest')]);
const rest = totalling('rest', steps(5));
const inThree = [
  method('shipping', [call('first'), ...steps(4, 7), call('last')]),
  totalling('first', steps(0, 4)),
  totalling('last', steps(7)),
];

/** Eleven branches of one shape. */
const ladder = (name: string, step: (at: number) => Code) =>
  totalling(
    name,
    Array.from({ length: 11 }, (_, at) => step(at)),
  );
const byCallees = (name: string) =>
  ladder(name, (at) => when(`${name}${at}($n) > 0`, `$total += to${name}${at}($n)`));
const byNumbers = (name: string, from: number) =>
  ladder(name, (at) => when(`$n == ${from + at}`, '$total += 1'));
const byConstants = (name: string) =>
  ladder(name, (at) =>
    when(`$n == ${name.toUpperCase()}_${at}`, `$total += FOR_${name.toUpperCase()}_${at}`),
  );

interface Variation {
  from?: Func[];
  to: Func[];
  tested?: Record<string, number>;
}

const HONEST: Record<string, Variation> = {
  'a split in three': { to: inThree },
  'a split into another file': { to: [head, { ...rest, module: 'rest' }] },
  'a split with a rename': { to: [{ ...head, name: 'freight' }, rest] },
  'a split with a rename, all into another file': {
    to: [
      { ...head, name: 'freight', module: 'far' },
      { ...rest, module: 'far' },
    ],
  },
  'a split that leaves only calls behind': {
    to: [method('shipping', [call('first'), call('rest')]), totalling('first', steps(0, 5)), rest],
  },
  'a split that leaves calls and two reworded branches behind': {
    to: [
      method('shipping', [
        when('0 > $n', 'return none()'),
        when('500 < $n', call('heavy')),
        call('rest'),
        call('audit'),
      ]),
      totalling('rest', steps(2)),
    ],
  },
  'a split whose pieces return what the whole assigned': {
    from: [ladder('rate', (at) => when(`$n == ${at}`, `$total = ${100 + at}`))],
    to: [
      totalling('rate', [call('low'), call('high')]),
      ...[0, 6].map((from) => ({
        name: from ? 'high' : 'low',
        body: [
          ...Array.from({ length: from ? 5 : 6 }, (_, at) =>
            when(`$n == ${from + at}`, `return ${100 + from + at}`),
          ),
          'return $n',
        ],
      })),
    ],
  },
  'a split into sound pieces, joined by early returns': {
    to: [
      method('shipping', [
        declare('$early', 'first($n)'),
        when('$early != 0', 'return $early'),
        ...steps(4, 7),
        call('last'),
      ]),
      ...inThree.slice(1),
    ],
  },
  'a split of a partly tested function': {
    to: [head, rest],
    tested: { shipping: 0.5, rest: 0.5 },
  },
  'a split, and then an edit to each piece': {
    to: [
      method('freight', [when('$n <= 0', 'return 1'), ...steps(1, 5), call('rest')]),
      totalling('rest', [...steps(5, 10), when('$total < 8', '$total = 8')]),
    ],
  },
  'a split, and then one piece deleted': {
    to: [totalling('first', steps(0, 4), { module: 'far' })],
  },
  'a rename, a move and a light edit': {
    to: [
      totalling('freight', [...steps(0, 10), when('$total < 9', '$total = 9')], { module: 'far' }),
    ],
  },
  'a method turned into a function': { to: [totalling('shipping', SHIPPING_STEPS)] },
  'a rename that leaves a wrapper behind': {
    to: [
      { name: 'shipping', body: ['return quote($n)'] },
      totalling('quote', [...steps(0), call('round')]),
    ],
  },
};

const RISKIER: Record<string, Variation & { finding: string | RegExp }> = {
  'a copy, with the original kept': {
    to: [shipping, totalling('copy', SHIPPING_STEPS)],
    finding: 'new copy',
  },
  'an edited copy in another file': {
    to: [shipping, totalling('copy', steps(1), { module: 'far' })],
    finding: 'new copy',
  },
  'a copy of a part, with the original lightly edited': {
    to: [method('shipping', [...steps(0), call('round')]), rest],
    finding: 'new rest',
  },
  'a copy, with the original split': {
    to: [head, rest, totalling('copy', SHIPPING_STEPS)],
    finding: /^new /,
  },
  'a piece, twice': { to: [head, rest, { ...rest, name: 'again' }], finding: 'new again' },
  'a split that brings two more branches': {
    to: [head, totalling('rest', [...steps(5), ...untestedBranches(2)])],
    finding: 'regressed rest',
  },
  'a split beside an unrelated bad function': {
    to: [head, rest, totalling('audit', untestedBranches(6))],
    finding: 'new audit',
  },
  'a rename and a move that bring two more branches': {
    to: [totalling('freight', [...steps(0), ...untestedBranches(2)], { module: 'far' })],
    finding: 'regressed freight',
  },
  'the same shape with other numbers': {
    from: [byNumbers('old', 0)],
    to: [byNumbers('other', 50)],
    finding: 'new other',
  },
  'the same shape with other callees': {
    from: [byCallees('old')],
    to: [byCallees('other')],
    finding: 'new other',
  },
  'the same shape with other constants': {
    from: [byConstants('old')],
    to: [byConstants('other')],
    finding: 'new other',
  },
  'half of it deleted, for a function that repeats the same statement': {
    from: [totalling('old', [...steps(0), ...byNumbers('old', 0).body.slice(1, 7)])],
    to: [totalling('old', steps(0)), totalling('other', byNumbers('other', 50).body.slice(1, 7))],
    finding: 'new other',
  },
};

describe.each(LANGUAGES)('%s', (_, language) => {
  const version = (functions: Func[], tested?: Record<string, number>) => {
    const project = {
      module: 'shop',
      functions: { ...functions } as Record<number, Func>,
      tests: {},
    };
    return { files: filesOf(project, language), tested };
  };
  const judge = ({ from = [shipping], to, tested }: Variation) =>
    findings(version(from, tested), version(to, tested));

  it.each(Object.entries(HONEST))('passes %s', async (_, variation) => {
    expect(await judge(variation)).toEqual([]);
  });

  it.each(Object.entries(RISKIER))('fails %s', async (_, variation) => {
    expect(await judge(variation)).toContainEqual(expect.stringMatching(variation.finding));
  });

  it('follows two functions that swap names, edited or not', async () => {
    const before = version([price, totalling('shipping', SHIPPING_STEPS)], { price: 1 });
    for (const edit of [[], [call('round')]]) {
      const swapped = [
        totalling('shipping', [...PRICE_STEPS, ...edit]),
        totalling('price', [...SHIPPING_STEPS, ...edit]),
      ];
      expect(await findings(before, version(swapped, { shipping: 1 }))).toEqual([]);
    }
  });

  it('fails a split of a tested function that leaves a piece untested', async () => {
    const pieces = [
      totalling('price', [...PRICE_STEPS.slice(0, 4), call('rest')]),
      totalling('rest', PRICE_STEPS.slice(4), { isPrivate: true }),
    ];
    expect(await findings(version([price], { price: 1 }), version(pieces, { price: 1 }))).toEqual([
      'regressed rest',
    ]);
  });
});
