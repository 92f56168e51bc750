import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { folder, type Files } from '../../../cli/test/harness.ts';
import { REPOSITORY } from '../../src/registry.ts';

/** Runs a script in bash, after `prelude`, which may call `toolchain`. */
export async function bash(cwd: string, script: string, prelude = '') {
  const whole = `set -e; source "$0"\n${prelude}\nexec 2>&1\n${script}`;
  const child = spawn('bash', ['-c', whole, join(REPOSITORY, 'scripts/toolchains.sh')], { cwd });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, output: stderr + stdout };
}

/** A copy of one of the examples, in a git repository that has no gate yet. */
export function freshProject(language: string, prelude: string, files: Files = {}) {
  const project = folder(files);
  const isMade = (path: string) => /\/(coverage[^/]*|target|node_modules)$/.test(path);
  const example = join(REPOSITORY, 'examples', language);
  cpSync(example, project.root, { recursive: true, force: false, filter: (path) => !isMade(path) });
  project.git('init', '--quiet', '--initial-branch=main');
  const shell = (script: string) => bash(project.root, script, prelude);
  return {
    ...project,
    shell,
    /** Runs a script that must exit with this code, and gives its output. */
    async exits(code: number, script: string) {
      const result = await shell(script);
      expect(result.code, `${script}\n${result.output}`).toBe(code);
      return result.output;
    },
  };
}

const seven = (line: (n: number) => string) => [1, 2, 3, 4, 5, 6, 7].map(line).join('\n');

/** For each language, a new file with an untested function `risky` of complexity 8. */
export const BAD_CHANGES: Record<string, Files> = {
  go: {
    'risky.go': `package shop\n\nfunc risky(a int) int {\n${seven((n) => `if a == ${n} {\nreturn 1\n}`)}\nreturn 0\n}\n`,
  },
  python: { 'risky.py': `def risky(a):\n${seven((n) => `  if a == ${n}:\n    return 1`)}\n` },
  rust: {
    'src/main.rs': `fn main() {}\n\npub fn risky(a: u8) -> u8 {\n${seven((n) => `if a == ${n} {\nreturn 1;\n}`)}\n0\n}\n`,
  },
  typescript: {
    'src/risky.ts': `export function risky(a: number) {\n${seven((n) => `if (a === ${n}) return 1;`)}\n}\n`,
  },
  php: {
    'src/risky.php': `<?php\nfunction risky($a) {\n${seven((n) => `if ($a === ${n}) {\nreturn 1;\n}`)}\n}\n`,
  },
};
