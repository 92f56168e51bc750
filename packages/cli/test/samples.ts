import type { Result } from './harness.ts';

/** Complexity 2, with statements on lines 2, 3 and 5. */
export function source(name = 'pick') {
  return `export function ${name}(a) {\n  if (a) {\n    return 1;\n  }\n  return 2;\n}\n`;
}

export const ALL = [1, 1, 1];
export const SOME = [1, 1, 0];
export const NONE = [0, 0, 0];

/** A report on files that hold `source()`, from the hits of their three statements. */
export function lcov(hitsByPath: Record<string, number[]>) {
  return Object.entries(hitsByPath)
    .map(([path, [a, b, c]]) => `SF:${path}\nDA:2,${a}\nDA:3,${b}\nDA:5,${c}\nend_of_record\n`)
    .join('');
}

export const SCORE = 'crap4ts --ceiling 30 --coverage lcov.info --format json';

/** Each file's coverage, in whole percent, from a scorer's JSON. */
export function coverageByFile({ code, stdout, stderr }: Result) {
  if (code === 2) throw new Error(stderr);
  const { functions } = JSON.parse(stdout) as { functions: { file: string; coverage: number }[] };
  return Object.fromEntries(functions.map(({ file, coverage }) => [file, Math.round(coverage)]));
}
