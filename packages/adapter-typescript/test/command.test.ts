import { expect, test } from 'vitest';
import { coverageCommand } from '../src/command.ts';

function commandFor(script, ...installed) {
  const devDependencies = Object.fromEntries(installed.map((name) => [name, '*']));
  return coverageCommand(() => JSON.stringify({ scripts: { test: script }, devDependencies }));
}

const VITEST = '--coverage.enabled --coverage.reporter=json';
const JEST = '--coverage --coverageReporters=json';
const C8 = 'npx --no -- c8 --reporter=json npm test';

test.each([
  ['vitest run -c unit.ts', [], `npm test -- ${VITEST}`],
  ['vitest --coverage', [], `npx --no -- vitest run ${VITEST}`],
  ['vitest run && tsc', ['jest'], `npx --no -- vitest run ${VITEST}`],
  [undefined, ['vitest'], `npx --no -- vitest run ${VITEST}`],
  ['tsc && jest', ['vitest', 'jest'], `npm test -- ${JEST}`],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', [], `npm test -- ${JEST}`],
  ['jest --watch', [], `npx --no -- jest ${JEST}`],
  ['npm run unit', ['jest'], `npx --no -- jest ${JEST}`],
  ['react-scripts test', [], `npm test -- --watchAll=false ${JEST}`],
  ['nyc mocha', [], 'npm test && npx --no -- nyc report --reporter=json'],
  ['c8 node --test', [], 'npm test && npx --no -- c8 report --reporter=json'],
  ['mocha', ['nyc', 'jest'], 'npx --no -- nyc --reporter=json npm test'],
  ['mocha', ['nyc', 'c8'], C8],
  ['mocha', ['eslint-plugin-jest'], C8],
  ['node --test', ['c8'], C8],
  ['tsc && node --test', [], C8],
])('the script %j with %j installed', (script, installed, command) => {
  expect(commandFor(script, ...installed)).toBe(command);
});

test('Node measures its own test runner where no other tool can', () => {
  expect(commandFor('node --import tsx --test test/*.ts')).toMatch(
    /^node --experimental-test-coverage .*=lcov \S+=coverage\/coverage-final.json --import tsx --test test\/\*.ts$/,
  );
});

test.each([undefined, '{', 'null'])('the manifest %j is left for npm to complain of', (text) => {
  expect(coverageCommand(() => text)).toBe(C8);
});
