import type { ProjectFiles } from '@gauntlet/core';

/** `--no` keeps npx from downloading a runner that the project has not installed. */
const COMMANDS = {
  vitest: 'npx --no -- vitest run --coverage --coverage.reporter=json',
  jest: 'npx --no -- jest --coverage --coverageReporters=json',
  nyc: 'npx --no -- nyc --reporter=json npm test',
  c8: 'npx --no -- c8 --reporter=json npm test',
};

export function coverageCommand(read: ProjectFiles): string {
  const manifest = read('package.json') ?? '';
  const found = Object.entries(COMMANDS).find(([tool]) =>
    new RegExp(`"${tool}["\\s]`).test(manifest),
  );
  return found?.[1] ?? COMMANDS.vitest;
}
