import type { ProjectFiles } from '@gauntlet/core';
import { manifestOf } from './manifest.ts';

export const DEFAULT_REPORT = 'coverage/coverage-final.json';

/** `--no` keeps npx from downloading a tool that the project has not installed. */
const NPX = 'npx --no --';

const VITEST_FLAGS = '--coverage.enabled --coverage.reporter=json';
const JEST_FLAGS = '--coverage --coverageReporters=json';
const NODE_FLAGS = [
  '--experimental-test-coverage',
  '--test-reporter=spec --test-reporter-destination=stdout',
  `--test-reporter=lcov --test-reporter-destination=${DEFAULT_REPORT}`,
].join(' ');

const COMMANDS = {
  vitest: `${NPX} vitest run ${VITEST_FLAGS}`,
  jest: `${NPX} jest ${JEST_FLAGS}`,
  c8: `${NPX} c8 --reporter=json npm test`,
  nyc: `${NPX} nyc --reporter=json npm test`,
};

type Tool = keyof typeof COMMANDS;

/** Runners that leave coverage to another tool. */
const PLAIN_RUNNERS = /\b(mocha|ava|tape|uvu|jasmine)\b|\s--test\b/;

/** The test script knows best how the tests run. Failing that, what is installed decides. */
export function coverageCommand(read: ProjectFiles): string {
  const { testScript: script, dependsOn } = manifestOf(read);
  const runners: Tool[] = PLAIN_RUNNERS.test(script) ? [] : ['vitest', 'jest'];
  const candidates: Tool[] = [...runners, 'c8', 'nyc'];
  const tool = candidates.find((name) => calls(script, name)) ?? candidates.find(dependsOn);
  return throughScript(script) ?? (tool ? COMMANDS[tool] : withoutTool(script));
}

/** A monorepo whose own test script calls the runner tests its packages in one run. */
export function isWorkspace(read: ProjectFiles): boolean {
  const { testScript, hasWorkspaces } = manifestOf(read);
  const hasPackages = hasWorkspaces || read('pnpm-workspace.yaml') !== undefined;
  return hasPackages && calls(testScript, '(vitest|jest)');
}

/** Going through the script keeps its flags and environment. */
function throughScript(script: string): string | undefined {
  const wrapper = ['c8', 'nyc'].find((name) => calls(script, name));
  if (wrapper) return `npm test && ${NPX} ${wrapper} report --reporter=json`;
  // Flags reach only the last command, and must not clash with its own.
  const last = script.split(/[&|;]/).at(-1) ?? '';
  if (/watch|--ui|--coverage/.test(last)) return undefined;
  if (calls(last, 'vitest')) return `npm test -- ${VITEST_FLAGS}`;
  if (calls(last, 'jest')) return `npm test -- ${JEST_FLAGS}`;
  if (calls(last, '(react-scripts|craco) test'))
    return `npm test -- --watchAll=false ${JEST_FLAGS}`;
  return undefined;
}

/** Node measures its own test runner. Anything else needs c8, and npx says that it is missing. */
function withoutTool(script: string): string {
  const isNodeTest = /^node( [^&|;]*)? --test( [^&|;]*)?$/.test(script);
  if (!isNodeTest || script.includes('--test-reporter')) return COMMANDS.c8;
  return script.replace('node', `node ${NODE_FLAGS}`);
}

function calls(script: string, tool: string): boolean {
  return new RegExp(`(^|[\\s/])${tool}(\\.m?js)?(\\s|$)`).test(script);
}
