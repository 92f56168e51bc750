import type { CoverageFormat, FileRecord, Mark } from '@gauntlet/core';
import { list, object, parseJson, wholeNumber } from '@gauntlet/formats';

const CODE_REGION = 0;

/** Marks by their span, so that the instantiations of a generic function merge. */
interface FileMarks {
  readonly regions: Map<string, Mark>;
  readonly branches: Map<string, Mark>;
}

export const llvmCov: CoverageFormat = {
  name: 'llvm-cov JSON',
  // Output that was redirected may start with a warning.
  recognises: (text) =>
    /^\s*\{\s*"(data|type|version|cargo_llvm_cov)"\s*:/m.test(text.slice(0, 4096)),
  read(text) {
    const report = object(parseJson(text.slice(text.search(/^\s*\{/m))), 'the report');
    return { roots: [], files: list(report.data, 'data').flatMap(readExport) };
  },
};

function readExport(value: unknown): FileRecord[] {
  const { files, functions } = object(value, 'an export');
  if (functions === undefined) {
    throw new Error('it lists no functions, as with --summary-only or --skip-functions');
  }
  // `functions` also names dependencies and tests, which the filters take out of `files` alone.
  const marks = new Map<unknown, FileMarks>();
  for (const file of list(files, 'files')) {
    marks.set(object(file, 'a file').filename, { regions: new Map(), branches: new Map() });
  }
  for (const record of list(functions, 'functions')) readFunction(record, marks);
  return Array.from(marks, ([path, { regions, branches }]) => ({
    path: String(path),
    measure: 'regions',
    byteColumns: true,
    statements: [...regions.values()],
    branches: [...branches.values()],
    calls: [],
  }));
}

function readFunction(value: unknown, marks: ReadonlyMap<unknown, FileMarks>): void {
  const record = object(value, 'a function');
  const files = list(record.filenames, 'filenames').map((name) => marks.get(name));
  for (const region of list(record.regions, 'regions').map(figures)) {
    const [count, fileId = 0, , kind] = region.slice(4);
    if (kind === CODE_REGION) note(files[fileId]?.regions, region, '', count);
  }
  for (const branch of list(record.branches ?? [], 'branches').map(figures)) {
    const [whenTrue, whenFalse, fileId = 0] = branch.slice(4);
    note(files[fileId]?.branches, branch, 'true', whenTrue);
    note(files[fileId]?.branches, branch, 'false', whenFalse);
  }
}

function figures(value: unknown): number[] {
  const numbers = list(value, 'a region').map((each) => wholeNumber(each, "a region's figure"));
  if (numbers.length < 8) throw new Error('a region has too few figures');
  return numbers;
}

function note(
  marks: Map<string, Mark> | undefined,
  span: number[],
  outcome: string,
  count = 0,
): void {
  const [line = 0, column = 0, endLine, endColumn] = span;
  const id = `${line}:${column}-${endLine}:${endColumn}${outcome}`;
  // Column 0 is no place in the source: the test harness puts its `main` there.
  if (column === 0 || marks?.get(id)?.hit) return;
  marks?.set(id, { line, column: column - 1, hit: count > 0, id });
}
