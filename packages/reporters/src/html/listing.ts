import type { FunctionDetail, SourceLine } from '@gauntlet/core';
import { MARKS, type Page, type PageFunction } from './page.ts';

/** The functions of a page, with the lines of source that they span. */
export function listing(details: readonly FunctionDetail[]): Pick<Page, 'functions' | 'sources'> {
  const files = new Map<string, string[]>();
  const functions = details.map((detail) => {
    const source = detail.source();
    const lines = files.get(detail.row.file) ?? [];
    files.set(detail.row.file, lines);
    for (const { line, text } of source) lines[line - 1] = text;
    return pageFunction(detail, source);
  });
  const sources = Array.from(files, ([file, lines]) => [file, lines.join('\n')] as const);
  return { functions, sources: Object.fromEntries(sources) };
}

function pageFunction({ row, advice }: FunctionDetail, source: SourceLine[]): PageFunction {
  return {
    file: row.file,
    line: row.line,
    func: row.func,
    complexity: row.complexity,
    cognitive: row.cognitive,
    coverage: row.coverage,
    coverage_status: row.coverage_status,
    crap: row.crap,
    risk: row.risk,
    severity: row.severity,
    pass: row.pass,
    allowed: row.allowed,
    marks: source.map((each) => MARKS[each.coverage ?? 'none']).join(''),
    advice: advice(),
  };
}
