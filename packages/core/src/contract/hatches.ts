import type { SyntaxNode } from './syntax-rules.ts';

export const HATCH_KINDS = [
  'any',
  'type-suppression',
  'lint-suppression',
  'coverage-ignore',
  'skip',
  'focus',
] as const;

export type HatchKind = (typeof HATCH_KINDS)[number];

export interface Hatch {
  readonly kind: HatchKind;
  readonly line: number;
  readonly offset: number;
  /** As written, for people: one short line. */
  readonly text: string;
  /** The directive with its scope, normalised, such as `noqa` or `#![allow]`. Never its reason. */
  readonly directive: string;
  /** How far it reaches: 0 a line or expression, 1 a function, test or item, 2 a block, class or suite, 3 a file. */
  readonly reach: number;
  /** The rules that it names, sorted. None means all. */
  readonly rules: readonly string[];
  /**
   * The enclosing function's qualified name, a test's title path, or `<module>`. What stands
   * directly above a function, or in its signature, belongs to it.
   */
  readonly site: string;
  /** A short hash of the code that it applies to, the same after any reformatting. */
  readonly context: string;
}

export const REACH = { line: 0, item: 1, block: 2, file: 3 } as const;

/** How a language's tools let code off their checks. */
export interface HatchRules {
  readonly commentTypes: readonly string[];
  readonly comments: readonly CommentHatch[];
  readonly code: readonly CodeHatches[];
  /** The node types that a hatch can apply to: statements, declarations and parameters. */
  readonly subjects: RegExp;
  /** The type of a node that applies to the sibling after it, such as a decorator. */
  readonly decoration?: string;
  /** Gives a file's way to read a test's title from a node, where tests are calls. */
  readonly titles?: (file: HatchFile) => (node: SyntaxNode) => SyntaxNode | undefined;
}

/** A row of the manual. */
export interface HatchSpelling {
  readonly kind: HatchKind;
  readonly tools: string;
  readonly spellings: readonly string[];
}

/** Each of its spellings is a whole comment. */
export interface CommentHatch extends HatchSpelling {
  /** `$1` stands for the pattern's first group, in lower case. */
  readonly directive: string;
  /** A global pattern for a comment's whole text. Its group `rules` holds the rules named. */
  readonly pattern: RegExp;
  /** Reads the `rules` group, when it is not a plain list. Nothing means that this is no hatch. */
  readonly rules?: (text: string) => readonly string[] | undefined;
  readonly reach: Reach;
}

export interface CodeHatches {
  readonly listed: readonly HatchSpelling[];
  readonly find: (file: HatchFile) => readonly FoundHatch[];
}

export interface HatchFile {
  readonly text: string;
  readonly isTest: boolean;
  readonly nodeAt: (offset: number) => SyntaxNode;
  /**
   * The smallest node at each match of a global pattern. Searching the text first spares a visit
   * to every name and call, and the node tells code from a string or a comment.
   */
  readonly nodesAt: (pattern: RegExp) => SyntaxNode[];
}

export interface FoundHatch extends Pick<Hatch, 'kind' | 'directive'> {
  /** A node of the code that it applies to. */
  readonly node: SyntaxNode;
  /** Where it is written, when that is not at the node. */
  readonly offset?: number;
  readonly reach: Reach;
  readonly rules?: readonly string[];
}

/** A rule that gives nothing says that the directive has no effect where it stands. */
export type Reach = number | ((place: HatchPlace) => number | undefined);

export interface HatchPlace {
  /** The statement, declaration or parameter that it is in, or stands above. */
  readonly subject: SyntaxNode;
  /** The reach of all of that subject. */
  readonly extent: number;
  /** No code is before it on its line. */
  readonly startsLine: boolean;
  readonly isIndented: boolean;
  /** No code is before it in its file. */
  readonly startsFile: boolean;
  readonly isInTest: boolean;
  readonly isClosedBy: (laterComment: RegExp) => boolean;
}

/** What joins a test's titles in its site, as in `cart > adds`. */
export const TITLE_SEPARATOR = ' > ';

/** The rule for a group whose members do not bear its name. They share at most a `stem`. */
export function ruleGroup(name: string, stem = ''): string {
  return `${stem}*(${name})`;
}

export function wholeSubject({ extent }: HatchPlace): number {
  return extent;
}

/** A range that is never closed runs to the end of the file. */
export function until(closing: RegExp): Reach {
  return ({ isClosedBy }) => (isClosedBy(closing) ? REACH.block : REACH.file);
}
