import type { Adapter } from '@gauntlet/core';
import { clover, cobertura, lcov } from '@gauntlet/formats';
import { cognitive } from './cognitive.ts';
import { coverageCommand, DEFAULT_REPORT, isWorkspace } from './command.ts';
import { istanbul } from './istanbul.ts';
import { hatches } from './hatches/index.ts';
import { mutation } from './mutation.ts';
import { syntax } from './syntax.ts';
import { tests } from './tests.ts';

export const typescript: Adapter = {
  id: 'typescript',
  name: 'TypeScript',
  scorer: 'crap4ts',
  dialects: [
    {
      extensions: ['.ts', '.mts', '.cts'],
      grammar: import.meta.resolve('#wasm/tree-sitter-typescript.wasm'),
    },
    {
      extensions: ['.tsx', '.js', '.jsx', '.mjs', '.cjs'],
      grammar: import.meta.resolve('#wasm/tree-sitter-tsx.wasm'),
    },
  ],
  files: {
    manifests: ['package.json'],
    tests:
      /(^|\/)(tests?|__tests__|__mocks__|__fixtures__)\/|\.(test|spec|test-d|e2e-spec|cy)\.[cm]?[jt]sx?$/,
    leftOut: {
      'type declarations': /\.d\.([cm]?ts|\w+\.ts)$/,
      'coverage page': /(^|\/)coverage\/(.*\/)?(block-navigation|prettify|sorter)\.js$/,
      minified: /[.-]min\.[cm]?js$/,
      vendored: /(^|\/)(\.yarn\/|bower_components\/|\.pnp\.)/,
    },
    tooling: /(^|\/)(\.[^/]*rc|[^/]*\.(config|conf|workspace)|[gG](ulp|runt)file)\.[cm]?[jt]s$/,
    outputFolders: ['build', 'coverage'],
    besideManifest: { dist: 'build output' },
  },
  syntax,
  cognitive,
  hatches,
  mutation,
  tests,
  coverage: {
    formats: [istanbul, lcov, cobertura, clover],
    defaultReport: DEFAULT_REPORT,
    setups: [
      {
        when: 'vitest runs the tests',
        probe: 'npm ls @vitest/coverage-v8 || npm ls @vitest/coverage-istanbul',
        install: `npm install && npm install --save-dev --save-exact "@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")"`,
        sample: { 'package.json': '{"devDependencies": {"vitest": "*"}}' },
      },
      {
        when: 'jest runs the tests',
        probe: 'npm ls jest',
        install: 'npm install',
        sample: { 'package.json': '{"devDependencies": {"jest": "*"}}' },
      },
      {
        when: '`npm test` starts any other runner',
        probe: 'npm ls c8',
        install: 'npm install --save-dev c8',
      },
    ],
    command: coverageCommand,
    isWorkspace,
    statementLinesOnly: true,
  },
};
