import type {
  Adapter,
  MeasuredFunction,
  MutantStatus,
  SourceText,
  UnrunReason,
} from '@gauntlet/core';

export interface MutatedFile {
  /** From the root of the tree. */
  readonly path: string;
  readonly adapter: Adapter;
  readonly source: SourceText;
}

/** One wrong edit. */
export interface Mutant {
  readonly file: MutatedFile;
  /** Other tools also mutate code outside every function. */
  readonly owner: MeasuredFunction | undefined;
  /** An `EditKind`, or the name that another tool gave it. */
  readonly operator: string;
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

export type Result = { readonly mutant: Mutant } & (
  { readonly status: MutantStatus } | { readonly status: 'not_run'; readonly reason: UnrunReason }
);

export function mutatedText({ file, start, end, replacement }: Mutant): string {
  const { text } = file.source;
  return joined(joined(text.slice(0, start), replacement), text.slice(end));
}

/** Without a space, `a+-b` would become `a--b`, and `return(a)` would become `returnnull`. */
function joined(left: string, right: string): string {
  const wouldFuse = /\w\w|[-+*/<][-+*/]/.test(left.slice(-1) + right.charAt(0));
  return wouldFuse ? `${left} ${right}` : left + right;
}
