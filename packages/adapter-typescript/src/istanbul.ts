import type { CoverageFormat, FileRecord, Mark } from '@gauntlet/core';
import { list, object, parseJson, wholeNumber, type JsonObject } from '@gauntlet/formats';

export const istanbul: CoverageFormat = {
  name: 'istanbul JSON',
  recognises: (text) => /^\s*\{\s*("|\}\s*$)/.test(text),
  read(text) {
    const entries = Object.entries(object(parseJson(text), 'the report'));
    return { roots: [], files: entries.map(([path, entry]) => readFile(path, entry)) };
  },
};

function readFile(path: string, value: unknown): FileRecord {
  const entry = object(value, path);
  const file = object(entry.data ?? entry, path);
  const counted = (map: string, counts: string): [JsonObject, unknown][] => {
    const hits = object(file[counts], `"${counts}" of ${path}`);
    const items = Object.entries(object(file[map], `"${map}" of ${path}`));
    return items.map(([key, item]) => [object(item, `an entry of "${map}"`), hits[key]]);
  };
  const statements = counted('statementMap', 's').map(([span, count]) => readMark(span, count));
  const calls = counted('fnMap', 'f').map(([{ loc }, count]) => readMark(loc, count));
  if (isLineShaped(statements)) {
    // Its "branches" are the blocks that V8 happened to report, and say nothing of the others.
    const lines = statements.map(({ line, hit }) => ({ line, hit }));
    return { path, measure: 'lines', statements: lines, branches: [], calls };
  }
  const branches = counted('branchMap', 'b').flatMap(([branch, counts]) =>
    readBranch(branch, counts),
  );
  // An uncalled function's statements are all at zero already.
  return { path, measure: 'statements', statements, branches, calls: [] };
}

/** c8 writes one "statement" for each line of the file, blank or not. */
function isLineShaped(statements: readonly Mark[]): boolean {
  return (
    statements.length > 0 &&
    statements.every(({ line, column }, index) => line === index + 1 && column === 0)
  );
}

/** A default value is no branch here, as it adds no complexity. */
function readBranch(branch: JsonObject, counts: unknown): Mark[] {
  if (branch.type === 'default-arg') return [];
  return list(counts, "a branch's counts").map((count, nth) => ({
    ...readMark(branch.loc, count ?? 0),
    id: `${String(branch.type)} ${nth}`,
  }));
}

function readMark(span: unknown, count: unknown): Mark {
  const start = object(object(span, 'a location').start, "a location's start");
  return {
    line: wholeNumber(start.line, 'a line'),
    // Source maps can give negative columns.
    column: Math.max(wholeNumber(start.column ?? 0, 'a column'), 0),
    hit: wholeNumber(count, 'a count') > 0,
  };
}
