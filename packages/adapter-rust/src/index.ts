import type { Adapter } from '@gauntlet/core';
import { cognitive } from './cognitive.ts';
import { llvmCobertura, llvmLcov } from './line-reports.ts';
import { llvmCov } from './llvm-cov.ts';
import { modulePaths } from './modules.ts';
import { hatches } from './hatches.ts';
import { mutation } from './mutation.ts';
import { syntax } from './syntax.ts';
import { tests } from './tests.ts';

export const rust: Adapter = {
  id: 'rust',
  name: 'Rust',
  scorer: 'crap4rs',
  dialects: [{ extensions: ['.rs'], grammar: import.meta.resolve('#wasm/tree-sitter-rust.wasm') }],
  files: {
    manifests: ['Cargo.toml'],
    // cargo-llvm-cov reports on none of these, at any depth.
    tests: /(^|\/)(tests\/|([^/]*[_-])?tests\.rs$)/,
    lineEnds: /\r\n/g,
    leftOut: {
      'example or benchmark': /(^|\/)(examples|benches)\//,
    },
    besideManifest: { 'build.rs': 'build script' },
    outputFolders: ['target'],
    modulePaths,
  },
  syntax,
  cognitive,
  hatches,
  mutation,
  tests,
  coverage: {
    formats: [llvmCov, llvmLcov, llvmCobertura],
    defaultReport: 'target/llvm-cov.json',
    setups: [
      {
        when: 'rustup manages the toolchain',
        probe: 'cargo llvm-cov --version',
        install: 'rustup component add llvm-tools-preview && cargo install --locked cargo-llvm-cov',
      },
    ],
    command: () => 'cargo llvm-cov --workspace --json --output-path target/llvm-cov.json',
    isWorkspace: (read) => /^\[workspace[\].]/m.test(read('Cargo.toml') ?? ''),
    flagAliases: ['coverage-json'],
  },
};
