import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Language } from './languages/language.ts';

/** Gives the report for the code that is in `root`, as if it had been made in `ELSEWHERE`. */
export type Coverage = (root: string, code: Record<string, string>) => string;

export const ELSEWHERE = '/project';

const TOOLCHAINS = join(import.meta.dirname, '../../../../scripts/toolchains.sh');

export function realTools({ id, command, report }: Language): Coverage {
  return (root) => {
    const script = `source "$0"; toolchain ${id}; rm -f ${report}; ${command}`;
    // Python would trust its cache of a file that was rewritten within a second.
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
    const run = spawnSync('bash', ['-ec', script, TOOLCHAINS], {
      cwd: root,
      env,
      encoding: 'utf8',
    });
    if (run.status !== 0) throw new Error(`${command} failed:\n${run.stdout}${run.stderr}`);
    return readFileSync(join(root, report), 'utf8')
      .replaceAll(root, ELSEWHERE)
      .replace(/(timestamp|generated)="\d+"/g, '$1="0"');
  };
}

/** Replays what the real tools reported for the same code. With `tools`, it records what it lacks. */
export function recordings({ id }: Language, tools?: Coverage): Coverage {
  const file = join(import.meta.dirname, `fixtures/reports/${id}.json.br`);
  const reports: Record<string, string> = existsSync(file)
    ? JSON.parse(brotliDecompressSync(readFileSync(file)).toString())
    : {};
  return (root, code) => {
    const content = JSON.stringify(Object.entries(code).sort());
    const key = createHash('sha256').update(content).digest('hex').slice(0, 16);
    if (key in reports) return reports[key];
    if (!tools) {
      throw new Error(
        `No report is recorded for this code. Run scripts/record-pull-requests ${id}.`,
      );
    }
    reports[key] = tools(root, code);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
    writeFileSync(file, brotliCompressSync(JSON.stringify(reports), { params }));
    return reports[key];
  };
}
