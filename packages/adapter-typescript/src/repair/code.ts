import { each, type NodeTable } from '@gauntlet/core';
import { nodesIn, type BabelNode } from './babel.ts';
import type { Canvas } from './canvas.ts';

type Respelling = (node: BabelNode, canvas: Canvas) => void;

const MEMBERS = [
  'ClassProperty',
  'ClassPrivateProperty',
  'ClassAccessorProperty',
  'ClassMethod',
  'TSDeclareMethod',
];

/** Plainer spellings of running code. None changes its structure, and names are read unchanged. */
export const RESPELLINGS: NodeTable<Respelling> = {
  ...each(['Identifier', 'JSXIdentifier'], unlikeKeyword),
  ...each(['StringLiteral', 'DirectiveLiteral'], plainString),
  ...each(['JSXText', 'TemplateElement'], plainText),
  ...each(MEMBERS, fewerModifiers),
  RegExpLiteral: plainRegExp,
  NumericLiteral: withoutLeadingZero,
  VariableDeclaration: usingAsConst,
  TSTypeParameter: withoutVariance,
  TypeAnnotation: withoutOptionalMark,
  InferredPredicate: withoutChecks,
};

/** The grammar takes many names, such as `unique` and `using`, for keywords. */
function unlikeKeyword({ start }: BabelNode, canvas: Canvas): void {
  if (/[a-z]/.test(canvas.original.charAt(start))) canvas.write(start, '_');
}

function plainString({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.blank(start + 1, end - 1, '_');
}

function plainText({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.blank(start, end);
}

function plainRegExp({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.write(start + 1, '/'.padStart(end - start - 1, '_'));
}

function withoutLeadingZero({ start }: BabelNode, canvas: Canvas): void {
  if (/0\d/.test(canvas.original.slice(start, start + 2))) canvas.write(start, '1');
}

function usingAsConst({ kind, start }: BabelNode, canvas: Canvas): void {
  if (kind === 'using' || kind === 'await using') canvas.write(start, 'const'.padEnd(kind.length));
}

function fewerModifiers(member: BabelNode, canvas: Canvas): void {
  const start = nodesIn(member.decorators).at(-1)?.end ?? member.start;
  const modifiers = canvas.original.slice(start, nodesIn(member.key)[0]?.start);
  for (const { index, 0: word } of modifiers.matchAll(/\b(accessor|declare|override)\b/g)) {
    canvas.blank(start + index, start + index + word.length);
  }
}

/** Flow's annotations are blanked, and a `?` left behind would read as a ternary. */
function withoutOptionalMark({ start }: BabelNode, canvas: Canvas): void {
  if (canvas.original[start - 1] === '?') canvas.blank(start - 1, start);
}

/** Flow's `: %checks`. */
function withoutChecks({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.blank(canvas.original.lastIndexOf(':', start), end);
}

function withoutVariance(parameter: BabelNode, canvas: Canvas): void {
  if (parameter.in !== true && parameter.out !== true) return;
  const { start, end } = parameter;
  const [variance = ''] = /^((const|in|out)\s+)+/.exec(canvas.original.slice(start, end)) ?? [];
  canvas.blank(start, start + variance.length);
}
