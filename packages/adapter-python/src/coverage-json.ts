import { SAME_LINE_RETURN, type CoverageFormat, type FileRecord, type Mark } from '@gauntlet/core';
import { list, object, parseJson, wholeNumber } from '@gauntlet/formats';

/** Only each file's own lists are read: `functions` loses setters and nested definitions. */
export const coverageJson: CoverageFormat = {
  name: 'coverage.py JSON',
  recognises: (text) => /^\s*\{\s*"(meta|files|totals)"\s*:/.test(text),
  read(text) {
    const files = object(object(parseJson(text), 'the report').files, 'files');
    return { roots: [], files: Object.entries(files).map(([path, file]) => readFile(path, file)) };
  },
};

function readFile(path: string, value: unknown): FileRecord {
  const file = object(value, path);
  const lines = (key: string): number[] =>
    list(file[key], `${key} of ${path}`).map((line) => wholeNumber(line, 'a line'));
  const arcs = (key: string, hit: boolean): Arc[] =>
    list(file[key] ?? [], `${key} of ${path}`).map((arc) => readArc(arc, hit));
  const excluded = new Set(lines('excluded_lines'));
  const executed = lines('executed_lines').filter((line) => !excluded.has(line));
  const branches = [...arcs('executed_branches', true), ...arcs('missing_branches', false)];
  return {
    path,
    measure: 'lines',
    statements: [
      ...executed.map((line) => ({ line, hit: true })),
      ...lines('missing_lines').map((line) => ({ line, hit: false })),
    ],
    branches,
    // Leaving the function that starts on the same line shows whether it was called.
    calls: branches
      .filter(({ line, to }) => to === -line)
      .map(({ line, hit }) => ({ line, hit, id: SAME_LINE_RETURN })),
  };
}

interface Arc extends Mark {
  /** A line, or the negated first line of the function that is left. */
  readonly to: number;
}

function readArc(value: unknown, hit: boolean): Arc {
  const [from, target] = list(value, 'a branch');
  const to = wholeNumber(target, "a branch's end");
  return { line: wholeNumber(from, "a branch's line"), to, hit, id: String(to) };
}
