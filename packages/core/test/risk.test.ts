import { expect, test } from 'vitest';
import { componentsOf, crapOf, DEFAULT_WEIGHTS, riskOf, severityOf } from '../src/index.ts';

const percent = (share) => (share === undefined ? undefined : { covered: share * 10, total: 1000 });

function measurement({ cc, coverage, branches = undefined, lines = 10, isPublic = true }) {
  const tallies = { statements: percent(coverage), branches: percent(branches) };
  return { complexity: cc, ...tallies, lines, isPublic, status: 'measured', measure: 'lines' };
}

test.each([
  [{ cc: 21, coverage: 32.6, branches: 25, lines: 44 }, undefined, 63.2],
  [{ cc: 5, coverage: 100, branches: 50 }, undefined, 12.5],
  [{ cc: 3, coverage: 0 }, undefined, 42.5],
  [{ cc: 1, coverage: 0 }, undefined, 40],
  [{ cc: 1, coverage: 0, isPublic: false }, undefined, 30],
  [{ cc: 13, coverage: 68.2, branches: 37.5 }, { commits: 6, fileLines: 950 }, 47.6],
])('the risk of %o with %o is %d', (shape, surroundings, risk) => {
  expect(riskOf(componentsOf(measurement(shape), surroundings), DEFAULT_WEIGHTS)).toBeCloseTo(
    risk,
    1,
  );
});

test('CRAP comes from the unrounded coverage', () => {
  // 14 of 43 statements is the 32.6% of the first example.
  const statements = { covered: 14, total: 43 };
  expect(crapOf({ ...measurement({ cc: 21, coverage: 0 }), statements })).toBeCloseTo(156.3, 1);
});

test('each severity starts at its bound', () => {
  expect([24.9, 25, 50, 75, 100].map(severityOf)).toEqual([
    'low',
    'medium',
    'high',
    'critical',
    'critical',
  ]);
});
