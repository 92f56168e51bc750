import { groupBy, type CoverageFormat, type FileRecord, type Mark } from '@gauntlet/core';
import { blockMarks, wholeNumber } from './marks.ts';

export const lcov: CoverageFormat = {
  name: 'lcov',
  recognises: (text) => /^(TN|SF):/m.test(text.slice(0, 4096)),
  read(text) {
    const records = text.split(/^end_of_record[ \t]*$/m);
    if (/^[^#\s]/m.test(records.pop() ?? '')) throw new Error('it is cut off before end_of_record');
    const files = records.map(readRecord);
    return { roots: [], files: isFromV8(files) ? files.map(withBlocksAsCalls) : files };
  },
};

/** Tools that pass on V8's own counts list every line, and each block as a branch with one way. */
function isFromV8(files: readonly FileRecord[]): boolean {
  return (
    files.some(({ branches }) => branches.length > 0) &&
    files.every(
      ({ statements, branches }) =>
        statements.every(({ line }, index) => line === index + 1) &&
        branches.every(({ id }) => id?.endsWith(',0')),
    )
  );
}

/** The blocks omit most real branches, but tell which functions ran. */
function withBlocksAsCalls(file: FileRecord): FileRecord {
  return { ...file, branches: [], calls: [...file.calls, ...blockMarks(file.branches)] };
}

function readRecord(record: string): FileRecord {
  const rows = (tag: string): string[][] =>
    Array.from(record.matchAll(new RegExp(`^${tag}:(.*)`, 'gm')), ([, row = '']) => row.split(','));
  const [path, ...others] = rows('SF');
  if (!path || others.length > 0) throw new Error('a record does not name exactly one file');
  const branchRows = rows('BRDA');
  const neverReturned = branchRows.filter(isMissedReturn).map(readBranch);
  const neverReturnedLines = new Set(neverReturned.map((mark) => mark.line));
  const calls = [
    ...namedCalls(rows('FN'), rows('FNDA')),
    ...indexedCalls(rows('FNL'), rows('FNA')),
  ];
  return {
    path: path.join(',').trim(),
    measure: 'lines',
    statements: rows('DA').map(([line, count]) => readMark(line, count)),
    branches: branchRows.map(readBranch),
    calls: calls.map(({ line, hit }) => ({ line, hit: hit && !neverReturnedLines.has(line) })),
  };
}

function readMark(line: string | undefined, count: string | undefined): Mark {
  const number = wholeNumber(line, 'a line number');
  return { line: number, hit: wholeNumber(count, 'the count', number) > 0 };
}

/** The branch's name may hold commas, and `-` means that it was never reached. */
function readBranch([line, ...rest]: readonly string[]): Mark {
  const taken = rest.pop()?.trim();
  return { id: rest.join(), ...readMark(line, taken === '-' ? '0' : taken) };
}

/** coverage.py counts a function on one line as called. Only its missed return tells. */
function isMissedReturn(row: readonly string[]): boolean {
  return row[2]?.startsWith('return from function') === true && !readBranch(row).hit;
}

/** `FN:start,[end,]name` and `FNDA:count,name`. Functions of one name pair up in order. */
function namedCalls(functions: readonly string[][], counts: readonly string[][]): Mark[] {
  const countsByName = groupBy(counts, (row) => row.slice(1).join());
  return functions.flatMap(([line, ...rest]) => {
    const name = rest.slice(rest.length > 1 && /^\d+$/.test(rest[0] ?? '') ? 1 : 0).join();
    const [count] = countsByName.get(name)?.shift() ?? [];
    return count === undefined ? [] : [readMark(line, count)];
  });
}

/** `FNL:index,start[,end]` and `FNA:index,count,name`, from lcov 2.2. */
function indexedCalls(functions: readonly string[][], aliases: readonly string[][]): Mark[] {
  const lines = new Map(functions.map(([index, line]) => [index, line]));
  return aliases.map(([index, count]) => readMark(lines.get(index), count));
}
