import { codeIn, field } from './picking.ts';
import type { NodePicker, NodeTable, SyntaxNode } from './syntax-rules.ts';

/** What SonarSource's Cognitive Complexity counts, in one grammar's terms. */
export interface CognitiveRules {
  /** Each costs one, and one more for each level at which it is nested. */
  readonly structures: NodeTable<StructureRule>;
  /** Each node that is picked costs one at any depth, as a labelled jump does. */
  readonly interruptions: NodeTable<NodePicker>;
  readonly logic: LogicRules;
  readonly recursion: RecursionRules;
}

export type StructureRule = (node: SyntaxNode) => Structure | undefined;

export interface Structure {
  /** The parts that are one level deeper, in source order. A condition is not one of them. */
  readonly nested: readonly SyntaxNode[];
  /** What follows each `else`. It costs one, and is nested unless it continues the structure. */
  readonly alternatives?: readonly SyntaxNode[];
}

/** Each run of like operators costs one. */
export interface LogicRules {
  readonly operators: readonly string[];
  /** The types of node that may hold those operators. */
  readonly expressions: readonly string[];
  /** The types of node that a run continues through, such as parentheses. */
  readonly groups: readonly string[];
  /** Those of the operators that are shorthand: they end a run, and their own costs nothing. */
  readonly shorthand?: readonly string[];
  /** The types of node in which an expression of a single run is shorthand. */
  readonly shorthandIn?: readonly string[];
}

/** A function that calls itself costs one. */
export interface RecursionRules {
  /** Gives the callee of a call, as it is written. */
  readonly calls: NodeTable<(call: SyntaxNode) => string | undefined>;
  /** Gives the callees by which a function with this name means itself. */
  readonly ownCallees: (definition: SyntaxNode, name: string) => readonly string[];
}

/** An `if` with a `consequence`, whose `alternative` is what follows `else` or a clause around it. */
export function ifElse(node: SyntaxNode): Structure {
  const alternative = field(node, 'alternative');
  const { nested } = nesting('consequence')(node);
  if (!alternative) return { nested };
  const isClause = alternative.type === 'else_clause';
  return { nested, alternatives: isClause ? codeIn(alternative) : [alternative] };
}

/** A structure whose nested parts are some of its fields. */
export function nesting(...fields: readonly string[]): (node: SyntaxNode) => Structure {
  return (node) => ({
    nested: fields.map((name) => field(node, name)).filter((part) => part !== null),
  });
}

/** The callee, in the grammars that keep all of it in one field. */
export function calleeOf(call: SyntaxNode): string | undefined {
  return field(call, 'function')?.text;
}
