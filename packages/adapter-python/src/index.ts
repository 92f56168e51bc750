import type { Adapter } from '@gauntlet/core';
import { cobertura, lcov } from '@gauntlet/formats';
import { cognitive } from './cognitive.ts';
import { coverageCommand } from './command.ts';
import { coverageJson } from './coverage-json.ts';
import { hatches } from './hatches/index.ts';
import { mutation } from './mutation.ts';
import { syntax } from './syntax.ts';
import { tests } from './tests.ts';

export const python: Adapter = {
  id: 'python',
  name: 'Python',
  scorer: 'crap4py',
  dialects: [
    { extensions: ['.py'], grammar: import.meta.resolve('#wasm/tree-sitter-python.wasm') },
  ],
  files: {
    manifests: ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'Pipfile'],
    tests: /(^|\/)(_?tests?\/|(test_[^/]*|[^/]*_test|tests|conftest)\.py$)/,
    leftOut: {
      vendored: /(^|\/)(_vendor|site-packages)\//,
      generated: /_pb2(_grpc)?\.py$/,
    },
    tooling: /(^|\/)(setup|noxfile|docs?\/(source\/)?conf)\.py$/,
    outputFolders: ['build', 'dist', 'htmlcov'],
  },
  syntax,
  cognitive,
  hatches,
  mutation,
  tests,
  coverage: {
    formats: [cobertura, coverageJson, lcov],
    defaultReport: 'coverage.xml',
    setups: [
      {
        when: "pytest runs the tests, and the project's virtual environment is active",
        probe: 'python3 -c "import coverage, pytest"',
        install: 'python3 -m pip install coverage pytest',
      },
    ],
    command: coverageCommand,
  },
};
