import { parse, type ParserOptions, type ParserPlugin } from '@babel/parser';
import type { Damage } from '@gauntlet/core';

/** The repair walks every kind of node alike, so it needs little of their types. */
export interface BabelNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [field: string]: unknown;
}

export interface BabelTree {
  readonly program: BabelNode;
  readonly comments: readonly BabelNode[];
  /** The first fault that Babel read past. Many, such as a name declared twice, hide nothing. */
  readonly doubt: Damage | undefined;
}

const OPTIONS: ParserOptions = {
  sourceType: 'unambiguous',
  errorRecovery: true,
  attachComment: false,
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
};

const PROPOSALS: readonly ParserPlugin[] = [
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'exportDefaultFrom',
  'sourcePhaseImports',
];

/** Where no reading fits, the one that got furthest has found the real fault. */
export function parseWithBabel(path: string, text: string): BabelTree | Damage {
  let furthest: Damage = { offset: -1, reason: '' };
  for (const plugins of readings(path)) {
    try {
      const { program, comments, errors } = parse(text, { ...OPTIONS, plugins });
      const [doubt] = (errors ?? []).map(damageOf);
      return { program: program as unknown as BabelNode, comments: nodesIn(comments), doubt };
    } catch (error) {
      const damage = damageOf(error as Error);
      if (damage.offset > furthest.offset) furthest = damage;
    }
  }
  return furthest;
}

/** Babel takes one kind of types and one kind of decorators at a time. */
function readings(path: string): ParserPlugin[][] {
  return languagesOf(path).flatMap((language): ParserPlugin[][] => [
    [...language, ...PROPOSALS, 'decorators-legacy'],
    [...language, ...PROPOSALS, 'decorators'],
  ]);
}

function languagesOf(path: string): ParserPlugin[][] {
  if (/\.[cm]?ts$/.test(path)) return [['typescript']];
  const tsx: ParserPlugin[] = ['jsx', 'typescript'];
  // Babel reads Flow's `as` casts only as TypeScript.
  return path.endsWith('.tsx') ? [tsx] : [['jsx', 'flow'], ['jsx', ['flow', { all: true }]], tsx];
}

function damageOf({ message, pos }: Error & { pos?: number }): Damage {
  // Very deep nesting overflows Babel's stack.
  if (pos === undefined) {
    return { offset: 0, reason: `it needs repair, and nests too deeply for that (${message})` };
  }
  return { offset: pos, reason: `syntax error: ${message.replace(/\.? \(\d+:\d+\)$/, '')}` };
}

/** The nodes that a field holds: none, one or many. */
export function nodesIn(field: unknown): BabelNode[] {
  return Array.isArray(field) ? field.filter(isNode) : [field].filter(isNode);
}

function isNode(value: unknown): value is BabelNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** Visits outer nodes first, and skips what is inside a node when `enter` gives false. */
export function walk(root: BabelNode, enter: (node: BabelNode) => boolean): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!enter(node)) continue;
    for (const key in node) {
      const field = node[key];
      if (isNode(field)) pending.push(field);
      else if (Array.isArray(field)) for (const child of nodesIn(field)) pending.push(child);
    }
  }
}
