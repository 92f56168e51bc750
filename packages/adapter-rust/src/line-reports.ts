import { groupBy, type CoverageFormat, type Mark } from '@gauntlet/core';
import { cobertura, lcov } from '@gauntlet/formats';

/** One record of a function. Each instantiation, and each test binary, has its own. */
interface Call extends Mark {
  /** Which of its parent's closures it is, in source order. */
  readonly closure: number;
}

const NO_CLOSURE = -1;
const BASE62 = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const llvmLcov = withCalls(lcov, /^SF:/m, (record) => {
  const counts = Array.from(record.matchAll(/^FNDA:(\d+)/gm), ([, count]) => Number(count));
  return Array.from(record.matchAll(/^FN:(\d+),(.*)/gm), ([, line, symbol = ''], nth) => ({
    line: Number(line),
    hit: counts[nth] !== 0,
    closure: mangledClosure(symbol),
  }));
});

export const llvmCobertura = withCalls(cobertura, /<class\s/, (element) =>
  Array.from(
    element.matchAll(/<method name="([^"]*)"[^>]*>\s*<lines>\s*<line hits="(\d+)" number="(\d+)"/g),
    ([, name = '', hits, line]) => ({
      line: Number(line),
      hit: Number(hits) > 0,
      closure: Number(/\{closure#(\d+)\}$/.exec(name)?.[1] ?? NO_CLOSURE),
    }),
  ),
);

/**
 * A closure shares its line with its parent, so only its record says whether it was called.
 * llvm-cov lists records in no order, and their names tell those of one line apart.
 */
function withCalls(
  format: CoverageFormat,
  fileStart: RegExp,
  callsIn: (file: string) => Call[],
): CoverageFormat {
  return {
    ...format,
    async read(text) {
      const report = await format.read(text);
      const calls = text.split(fileStart).slice(1).map(callsIn);
      if (calls.length !== report.files.length) return report;
      const files = report.files.map((file, nth) => ({ ...file, calls: merged(calls[nth]) }));
      return { ...report, files };
    },
  };
}

function merged(calls: readonly Call[] = []): Mark[] {
  const inOrder = calls.toSorted((a, b) => a.line - b.line || a.closure - b.closure);
  const functions = groupBy(inOrder, ({ line, closure }) => `${line} ${closure}`);
  return Array.from(functions.values(), (records) => ({
    line: records[0].line,
    hit: records.some(({ hit }) => hit),
  }));
}

/** In v0 mangling closures end in `0`, `s_0`, `s0_0` and so on, and then may name a crate. */
function mangledClosure(symbol: string): number {
  if (!symbol.startsWith('_RNC')) return NO_CLOSURE;
  const path = symbol.replace(/(?<=^.*0)(B[^\W_]*_|Cs[^\W_]+_\d(?!.*0(B|Cs))\w+)$/, '');
  const digit = /s([^\W_]?)_0$/.exec(path)?.[1];
  if (digit === undefined) return 0;
  return digit === '' ? 1 : 2 + BASE62.indexOf(digit);
}
