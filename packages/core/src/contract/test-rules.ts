import { codeIn } from './picking.ts';
import type { NodeSpan, NodeTable, SyntaxNode } from './syntax-rules.ts';

/** How a language's test frameworks spell tests, their helpers and their assertions. */
export interface TestRules {
  /** Matches the text of a source file that may hold tests. No other source file is read. */
  readonly inline?: RegExp;
  /** The paths from which the runner collects a file with this text. */
  readonly collectedFrom: (text: string) => RegExp;
  /** Set where a test replaces an earlier one of the same name. */
  readonly redefines?: boolean;
  /** Set where a file with tests is a module that no other file takes helpers from. */
  readonly keepsHelpers?: boolean;
  readonly definitions: NodeTable<(node: SyntaxNode) => DefinitionShape | undefined>;
  readonly assertions: NodeTable<(node: SyntaxNode) => AssertionShape | undefined>;
  /** Knows a check for an error, such as an unwrapping, by a token and the one before it. */
  readonly isErrorCheck?: (token: string, previous: string) => boolean;
  /** Picks what a class takes tests from: its bases and traits. */
  readonly inherits?: NodeTable<(node: SyntaxNode) => readonly SyntaxNode[]>;
  /** The fields that hold an assignment's target and its value. */
  readonly bindings: NodeTable<readonly [target: string, value: string]>;
  /** The field that holds what an `if` runs when its `condition` holds. */
  readonly conditionals: NodeTable<string>;
  /** Picks code whose failed assertions are caught and dropped, or that loops over nothing. */
  readonly swallowed?: NodeTable<(node: SyntaxNode) => readonly SyntaxNode[]>;
  readonly returns: readonly string[];
  /** The node types of the text inside strings, without quotes and interpolations. */
  readonly strings: readonly string[];
  /** The node types that can list the cases of a parameterised test. */
  readonly tables: readonly string[];
  /** Words that bring nothing into an expression that is not already there. */
  readonly inertWords: RegExp;
}

/** A `generator`, such as a macro call, is a test if what it leads to asserts something. */
export type TestRole = 'test' | 'generator' | 'helper';

export interface DefinitionShape {
  readonly role: TestRole;
  readonly name: string;
  /** The classes or groups around it, outermost first. */
  readonly groups?: readonly string[];
  /** Set for a test that runs only in the classes that inherit it. */
  readonly isAbstract?: boolean;
  readonly body: SyntaxNode;
  /** Code outside the body that supplies its cases and fixtures. */
  readonly inputs?: readonly SyntaxNode[];
  /** The runner is handed an empty list of cases for it. */
  readonly isGivenNoCases?: boolean;
  /** Helpers that it names in a string or a comment. */
  readonly uses?: readonly string[];
  /** The runner itself checks the outcome, such as a panic or the printed output. */
  readonly isChecked?: boolean;
  /** It returns what may be an error, which the runner checks. */
  readonly returnsError?: boolean;
}

export interface AssertionShape {
  /** The values that decide it, where they are known. */
  readonly operands?: readonly NodeSpan[];
  /** What it claims of them, as the framework spells it: `assertNotEqual`, `.not.toBe`. */
  readonly relation?: string;
  /** It always fails, so the `if` around it decides. */
  readonly fails?: boolean;
  /** What it prints when it fails. */
  readonly message?: readonly NodeSpan[];
  /** The function that it calls, when that may be a helper of the project's own. */
  readonly via?: string;
  /** It only checks that a call gave no error. */
  readonly isErrorCheck?: boolean;
}

/** The shape of a call that compares its first `arity` arguments, and prints the others. */
export function comparing(
  relation: string,
  values: readonly NodeSpan[],
  arity: number,
): AssertionShape {
  return { relation, operands: values.slice(0, arity), message: values.slice(arity) };
}

/** A handler that prints "failed" fails nothing, so its code is searched without its strings. */
export function withoutStrings(code: string): string {
  return code.replace(/(['"`])(?:\\.|[^\\\n])*?\1/g, '');
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return call.childrenForFieldName('arguments').flatMap(codeIn);
}
