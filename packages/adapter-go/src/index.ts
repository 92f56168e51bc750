import type { Adapter } from '@gauntlet/core';
import { lcov } from '@gauntlet/formats';
import { cognitive } from './cognitive.ts';
import { PLATFORM_FILE } from './constraints.ts';
import { coverProfile } from './profile.ts';
import { hatches } from './hatches/index.ts';
import { mutation } from './mutation.ts';
import { syntax } from './syntax.ts';
import { tests } from './tests.ts';

export const go: Adapter = {
  id: 'go',
  name: 'Go',
  scorer: 'crap4go',
  dialects: [{ extensions: ['.go'], grammar: import.meta.resolve('#wasm/tree-sitter-go.wasm') }],
  files: {
    manifests: ['go.mod'],
    tests: /_test\.go$/,
    lineEnds: /\r\n/g,
    leftOut: { 'ignored by the go tool': /(^|\/)(testdata\/|[_.])/ },
    conditional: PLATFORM_FILE,
  },
  syntax,
  cognitive,
  hatches,
  mutation,
  tests,
  coverage: {
    formats: [coverProfile, lcov],
    defaultReport: 'coverage.out',
    setups: [
      {
        when: 'go test runs the tests (the install is for Debian or Ubuntu)',
        probe: 'go version',
        install: 'sudo apt-get install --yes golang-go',
      },
    ],
    command: () => 'go test -coverprofile=coverage.out ./...',
    flagAliases: ['profile'],
    statementLinesOnly: true,
    reportPrefix: (goMod) => /^\s*module\s+"?([^\s"]+)/m.exec(goMod)?.[1],
  },
};
