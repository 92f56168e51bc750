import type { Node } from 'web-tree-sitter';

/** A node of the tree. Its `text` is always the file's own, even where a repair was parsed. */
export type SyntaxNode = Node;

export type NodeSpan = Pick<SyntaxNode, 'startIndex' | 'endIndex'>;

/** Rules by node type. */
export type NodeTable<Rule> = Readonly<Record<string, Rule>>;

/** Which nodes count when a node of some type is met: `true` for the node itself. */
export type NodePicker = true | ((node: SyntaxNode) => readonly SyntaxNode[]);

export interface SyntaxRules {
  /** A rule gives nothing for a declaration without a body. */
  readonly functions: NodeTable<(node: SyntaxNode) => FunctionShape | undefined>;
  readonly scopes: NodeTable<(node: SyntaxNode) => ScopeShape | undefined>;
  /** Each node that is picked adds one to the cyclomatic complexity. */
  readonly branches: NodeTable<NodePicker>;
  readonly statements: NodeTable<NodePicker>;
  readonly comments: NodeTable<NodePicker>;
  /** Reads what holds for the whole file. */
  readonly file?: (root: SyntaxNode) => FileShape;
  /** Called before the first parse, to spare the grammar what it would be slow on. */
  readonly prepare?: (text: string) => string;
  /** Called for a tree with errors. */
  readonly repair?: Repair;
  /**
   * Called for a clean tree, until it changes nothing, to bring out functions that the grammar
   * keeps opaque. A result with errors is dropped.
   */
  readonly reveal?: Rewrite;
  /** Called after any rewrite, to find the comments that it took out of the tree. */
  readonly lostComments?: (parsed: ParsedText) => readonly NodeSpan[];
}

/** What a function or scope passes on to everything inside it. */
export interface Traits {
  /** Whether it can be seen from outside, provided that its scope can. */
  readonly isPublic: boolean;
  readonly isTest?: boolean;
  /** Built only on some platforms or with some features. */
  readonly isConditional?: boolean;
}

export interface FunctionShape extends Traits {
  /** The declared name, or the one that an anonymous function is bound to. */
  readonly name: string | undefined;
  /** The name in a declaration. A function expression without one has none. */
  readonly nameNode: SyntaxNode | null;
  readonly body: SyntaxNode;
  /** The body is one expression, which stands for its only statement. */
  readonly hasExpressionBody?: boolean;
  /** Where the code that runs on a call starts, when that is before the body. */
  readonly runsFrom?: number;
  /** Where the function's coverage starts, when that is before the body. */
  readonly measuredFrom?: number;
  /** Line coverage cannot see it, so it counts toward its parent. */
  readonly folds?: boolean;
}

/** A class, namespace or anything else that qualifies the names inside it. */
export interface ScopeShape extends Traits {
  /** The name with its separator, such as `Shape::`. May be empty. */
  readonly prefix: string;
  /** Where the scope ends, when that is after its node. */
  readonly end?: number;
  /** Set when the scope only names a module in another file: each name that the file may have. */
  readonly modules?: readonly string[];
}

export interface FileShape {
  /** Top-level names that the file exports apart from their declaration. */
  readonly exports?: ReadonlySet<string>;
  readonly isTest?: boolean;
  readonly isConditional?: boolean;
}

export interface ParsedText {
  readonly path: string;
  /** The file's own text. */
  readonly original: string;
  /** What was parsed: the file's text, as rewritten so far. */
  readonly text: string;
  readonly root: SyntaxNode;
  /** Whether the grammar accepts another text. */
  readonly parses: (text: string) => boolean;
}

/**
 * Gives text to parse in place of the file's. Every offset must keep its meaning, so the length
 * stays the same, but for additions at the very end.
 */
export type Rewrite = (parsed: ParsedText) => string;

/** A rewrite that may instead know for certain that the file is broken. */
export type Repair = (parsed: ParsedText) => Repaired | Promise<Repaired>;

export type Repaired = string | Damage;

export interface Damage {
  readonly offset: number;
  readonly reason: string;
}
