import type { TestRole } from './test-rules.ts';

export interface TestFacts {
  /** The source of a pattern for the paths from which the runner collects this file. */
  readonly collectedFrom: string;
  /** The classes and traits that this file's classes take tests from. */
  readonly inherits: readonly string[];
  /** Whether other files can use its helpers. */
  readonly sharesHelpers: boolean;
  readonly pieces: readonly TestPiece[];
}

/** A test, or a function, table or fixture that tests can name. Pieces inside it are not counted. */
export interface TestPiece {
  readonly role: TestRole;
  readonly name: string;
  readonly groups: readonly string[];
  readonly isAbstract: boolean;
  readonly line: number;
  /** The indexes of the tests defined inside it. */
  readonly subtests: readonly number[];
  /** Sees neither its name, nor layout, comments or optional punctuation. */
  readonly hash: string;
  /** Every name that it mentions, apart from its own variables. */
  readonly words: readonly string[];
  readonly calls: readonly string[];
  /** The numbers and strings inside its tables, with repeats. */
  readonly cases: readonly string[];
  /** Its other numbers and strings, with repeats, apart from failure messages. */
  readonly literals: readonly string[];
  readonly hasEmptyTable: boolean;
  /** The runner is handed an empty list of cases for it. */
  readonly isGivenNoCases: boolean;
  readonly assertions: readonly Assertion[];
}

/**
 * A `constant` assertion cannot fail, whatever the code under test does. A `repeat`, such as
 * `f() == f()`, fails only if a call gives something else the second time.
 */
export type AssertionKind = 'value' | 'error' | 'repeat' | 'constant';

export interface Assertion {
  readonly kind: AssertionKind;
  /** The function that it calls, when that may be a helper of the project's own. */
  readonly via?: string;
  /** The function whose result it checks for an error, after its type if the call names one. */
  readonly unwraps?: readonly string[];
  /** It would be a `repeat` if its variables were inlined. */
  readonly comparesTwins?: boolean;
}
