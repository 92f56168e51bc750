import { equal, test, totalling, when, type Code, type Project } from './project.ts';

export const PRICE_STEPS = [
  when('$n > 10', '$total -= 1'),
  when('$n > 20', '$total -= 2'),
  when('$n % 2 == 0', '$total += 3'),
  when('$n % 5 == 0', '$total += 10'),
  when('$total > 50', '$total -= 20'),
  when('$total < 40 + $n', '$total -= 25'),
];

export const SHIPPING_STEPS = [
  when('$n < 0', 'return 0'),
  when('$n > 500', '$total += 40'),
  when('$n > 200', '$total += 15'),
  when('$n % 3 == 1', '$total -= 4'),
  when('$total > 90', '$total = $total * 2'),
  when('$n == 77', '$total = 7'),
  when('$total % 2 == 1', '$total += 1'),
  when('$total - $n > 60', '$total -= $n'),
  when('$n * 4 < $total', '$total = $n + 12'),
  when('$total >= 900', 'return 900'),
  when('$total < 6', '$total = 6'),
];

/** The tests run the first list and not the second. */
export const DISCOUNT_TESTED = ['$total += 2', '$total -= 1', '$total *= 3', '$total -= 4'];
export const DISCOUNT_UNTESTED = ['$total += 8', '$total *= 2'];

export function discount(tested: Code[], untested: Code[]) {
  return totalling('discount', [
    ...tested,
    when('$n > 5', '$total -= 6'),
    when('$n > 1000', ...untested),
  ]);
}

/** Hands `offer` an anonymous function, which no test makes it call. */
export function offering(result: string, form: 'callback' | 'lambda' = 'callback'): Code {
  return (language) => {
    const anonymous = (language[form] ?? language.callback)(language.expression(result));
    return language.statement(language.expression('$total += offer($n, ') + `${anonymous})`);
  };
}

export const CALLBACK = offering(
  '$n > 110 && $n < 900 && $n != 500 && $n % 2 == 0 || $n == 7 || $n * 3 < 20 || $n > 5000',
);

export const ANY: Code = (language) =>
  language.any ?? language.statement(language.expression('$total += $n'));
export const SUPPRESSION: Code = (language) => language.suppression;

/** `count` branches that no test enters. Another `seed` gives other code. */
export function untestedBranches(count: number, seed = 1): Code[] {
  const [tests, effects] = [
    ['>', '==', '>='],
    ['+=', '*=', '-=', '='],
  ];
  return Array.from({ length: count }, (_, index) => {
    const at = index + seed;
    return when(
      `$n ${tests[at % 3]} ${1000 * seed + 7 * at}`,
      `$total ${effects[at % 4]} ${at + 20}`,
    );
  });
}

/** Tested, with complexity 7. */
export const price = totalling('price', PRICE_STEPS);
/** Untested, with complexity 12. */
export const shipping = totalling('shipping', SHIPPING_STEPS, { owner: 'Courier' });

/** What every pull request starts from. */
export const SHOP: Project = {
  module: 'shop',
  functions: {
    price,
    shipping,
    discount: discount(DISCOUNT_TESTED, DISCOUNT_UNTESTED),
    bonus: totalling('bonus', [CALLBACK]),
    wrap: totalling('wrap', [ANY, SUPPRESSION]),
    tip: totalling('tip', ['$total += 1']),
  },
  tests: {
    large: test('large', equal('price(60)', 25), equal('price(30)', 15)),
    small: test('small', equal('price(1)', -24)),
    /** The two above run all of its lines too. */
    spare: test('spare', equal('price(12)', -11), equal('price(3)', -22)),
    discounts: test('discounts', equal('discount(6)', 11), equal('discount(1)', 2)),
    bonuses: test('bonuses', equal('bonus(4)', 4)),
    wraps: test('wraps', equal('wrap(4)', 8)),
    tips: test('tips', equal('tip(4)', 5)),
  },
};

export function changed(change: Partial<Project>, from = SHOP): Project {
  return {
    ...from,
    ...change,
    functions: { ...from.functions, ...change.functions },
    tests: { ...from.tests, ...change.tests },
  };
}
