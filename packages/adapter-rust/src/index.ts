import { posix } from 'node:path';
import type { Adapter } from '@gauntlet/core';
import { cobertura, lcov } from '@gauntlet/formats';
import { cognitive } from './cognitive.ts';
import { llvmCov } from './llvm-cov.ts';
import { syntax } from './syntax.ts';

export const rust: Adapter = {
  id: 'rust',
  name: 'Rust',
  scorer: 'crap4rs',
  dialects: [{ extensions: ['.rs'], grammar: import.meta.resolve('#wasm/tree-sitter-rust.wasm') }],
  files: {
    manifests: ['Cargo.toml'],
    tests: /(^|\/)(tests\/|([^/]*[_-])?tests\.rs$)/,
    leftOut: { 'example or benchmark': /(^|\/)(examples|benches)\// },
    outputFolders: ['target'],
    modulePaths,
  },
  syntax,
  cognitive,
  coverage: {
    formats: [llvmCov, lcov, cobertura],
    defaultReport: 'target/llvm-cov.json',
    command: () => 'cargo llvm-cov --workspace --json --output-path target/llvm-cov.json',
    flagAliases: ['coverage-json'],
  },
};

function modulePaths(parent: string, name: string): string[] {
  const ownsItsFolder = /(^|\/)(lib|main|mod)\.rs$/.test(parent);
  const stem = posix.join(ownsItsFolder ? posix.dirname(parent) : parent.slice(0, -3), name);
  return [`${stem}.rs`, `${stem}/`];
}
