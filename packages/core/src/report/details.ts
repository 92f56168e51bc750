import type { FunctionRow, SourceLine } from './model.ts';

/** A function with what only some formats show, which is worked out when they ask. */
export interface FunctionDetail {
  readonly row: FunctionRow;
  /** What it would take to pass as new code, if it would not. */
  readonly advice: () => string | undefined;
  readonly source: () => SourceLine[];
}

/** Tells apart the functions of one report. */
export function siteKey(site: {
  readonly file: string;
  readonly line: number | null;
  readonly func: string | null;
}): string {
  return `${site.file}\0${site.line}\0${site.func}`;
}
