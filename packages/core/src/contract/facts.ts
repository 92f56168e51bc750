import type { Hatch } from './hatches.ts';
import type { TestFacts } from './test-facts.ts';

/** Everything that is known of a file without a report: plain data, from its text alone. */
export interface FileFacts {
  readonly lines: number;
  /** In source order. The first is the code outside every function. */
  readonly units: readonly Unit[];
  /** Start and end offsets, in turn. */
  readonly comments: readonly number[];
  /** Start and end offsets, in turn, of test code that lives among the source. */
  readonly testSpans: readonly number[];
  /** Modules in other files that this one limits to tests or to some builds. */
  readonly modules: readonly DeclaredModule[];
  /** Only a file with test code has these. */
  readonly tests?: TestFacts;
  /** In source order, those of test code included. */
  readonly hatches: readonly Hatch[];
}

export interface DeclaredModule {
  readonly name: string;
  readonly isTest: boolean;
  readonly isConditional: boolean;
}

/**
 * A `lambda` is too complex to fold into its parent, and invisible to coverage.
 * The `module` is the code outside every function.
 */
export type UnitKind = 'function' | 'lambda' | 'module';

export interface Unit {
  readonly kind: UnitKind;
  readonly name: string;
  /** The index of the enclosing unit. */
  readonly parent: number;
  readonly line: number;
  readonly endLine: number;
  readonly start: number;
  readonly end: number;
  /** Start and end offsets, in turn, of the code whose coverage is this unit's or a nested one's. */
  readonly measured: readonly number[];
  /** A function that is written as a value, and so ends inside its parent's statement. */
  readonly isExpression: boolean;
  readonly isPublic: boolean;
  readonly isConditional: boolean;
  /** The offsets of its own branch points. */
  readonly branches: readonly number[];
  /** The offsets of its own statements. */
  readonly statements: readonly number[];
  /** The cognitive complexity of its own code. */
  readonly cognitive: number;
  readonly fingerprint: Fingerprint;
}

/** Neither part sees the function's name, layout, comments or optional punctuation. */
export interface Fingerprint {
  /** Changes with any edit. */
  readonly hash: string;
  /** A short hash for each statement and branch in turn, blind to the names of variables. */
  readonly strand: string;
}

export const STRAND_LINK_LENGTH = 3;

export const MODULE_NAME = '<module>';

export const ANONYMOUS_NAME = '<anonymous>';

export type Analysis =
  | { readonly status: 'parsed'; readonly facts: FileFacts }
  | { readonly status: 'generated' | 'minified'; readonly marker: string }
  | { readonly status: 'refused'; readonly line: number; readonly reason: string };

export function complexityOf(unit: Unit): number {
  return 1 + unit.branches.length;
}

/** Code outside every function is a unit only when it has a branch. */
export function isScored(unit: Unit): boolean {
  return unit.kind !== 'module' || unit.branches.length > 0;
}
