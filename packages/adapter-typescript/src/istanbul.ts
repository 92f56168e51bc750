import type { CoverageFormat, FileRecord, Mark } from '@gauntlet/core';
import {
  blockMarks,
  list,
  object,
  parseJson,
  wholeNumber,
  type JsonObject,
} from '@gauntlet/formats';

/** An item of one of a file's maps, with its count and its key. */
interface Counted {
  readonly item: JsonObject;
  readonly count: unknown;
  readonly key: string;
}

interface Entry {
  readonly path: string;
  readonly statements: readonly Counted[];
  readonly functions: readonly Counted[];
  readonly branches: readonly Counted[];
  /** v8-to-istanbul says of each file whether it was listed without having been loaded. */
  readonly hasV8Flag: boolean;
}

export const istanbul: CoverageFormat = {
  name: 'istanbul JSON',
  recognises: (text) => /^\s*\{\s*("|\}\s*$)/.test(text),
  read(text) {
    const entries = Object.entries(object(parseJson(text), 'the report')).map(readEntry);
    // A short script can look line-shaped by chance, so its looks alone do not decide.
    const isByLine = entries.every(isLineShaped);
    const files = entries.map((entry) =>
      isByLine || (entry.hasV8Flag && isLineShaped(entry)) ? byLine(entry) : byStatement(entry),
    );
    return { roots: [], files };
  },
};

function readEntry([path, value]: [string, unknown]): Entry {
  const entry = object(value, path);
  const file = object(entry.data ?? entry, path);
  const counted = (map: string, counts: string): Counted[] => {
    const hits = object(file[counts], `"${counts}" of ${path}`);
    const items = object(file[map], `"${map}" of ${path}`);
    const what = `an entry of "${map}"`;
    return Object.keys(items).map((key) => ({
      item: object(items[key], what),
      count: hits[key],
      key,
    }));
  };
  return {
    path,
    statements: counted('statementMap', 's'),
    functions: counted('fnMap', 'f'),
    branches: counted('branchMap', 'b'),
    hasV8Flag: file.all === false,
  };
}

/** v8-to-istanbul writes a "statement" for each line, under the line's index. Some skip blanks. */
function isLineShaped({ statements }: Entry): boolean {
  return statements.every(({ item, count, key }) => {
    const { line, column } = readMark(item, count);
    return column === 0 && line === Number(key) + 1;
  });
}

function byStatement({ path, statements, functions, branches }: Entry): FileRecord {
  return {
    path,
    measure: 'statements',
    statements: statements.map(({ item, count }) => readMark(item, count)),
    branches: branches.flatMap(readBranch),
    // An uncalled function's statements are at zero already. A call counts when reports merge.
    calls: functions
      .map(({ item, count }) => readMark(item.decl ?? item.loc, count))
      .filter(({ hit }) => hit),
  };
}

function byLine(entry: Entry): FileRecord {
  const marks = entry.statements.map(({ item, count }) => readMark(item, count));
  const statements = marks.map(({ line, hit }) => ({ line, hit }));
  return { path: entry.path, measure: 'lines', statements, branches: [], calls: v8Calls(entry) };
}

/** The "branches" are V8's blocks. They omit most real branches, but tell which functions ran. */
function v8Calls({ functions, branches }: Entry): Mark[] {
  const wasNeverLoaded = functions.some(({ item }) => item.name === '(empty-report)');
  if (wasNeverLoaded) return [];
  return [
    ...functions.map(({ item, count }) => readMark(item.loc, count)),
    ...blockMarks(branches.flatMap(readBranch)),
  ];
}

/** A default value is no branch here, as it adds no complexity. */
function readBranch({ item: branch, count: counts }: Counted): Mark[] {
  if (branch.type === 'default-arg') return [];
  return list(counts, "a branch's counts").map((count, nth) => ({
    id: `${String(branch.type)} ${nth}`,
    ...readMark(branch.loc, count ?? 0),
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
