import type { AssertionKind } from '@gauntlet/core';
import type { Token } from './tokens.ts';

type Expression = readonly Token[];

const NESTING: Readonly<Record<string, number>> = {
  '(': 1,
  '[': 1,
  '{': 1,
  ')': -1,
  ']': -1,
  '}': -1,
};
const COMPARISON = /^([=!]==?|[<>]=?|is)$/;
const EITHER = /^(\|\||or)$/;
const BOTH = /^(&&|and)$/;
const TRUE = /^(true|1)$/i;
const FALSE = /^(false|0)$/i;
/** Each of these turns a relation that holds between equal values into one that does not, or back. */
const NEGATION = /not|!|_ne\b|false|(less|greater)(?!\w*equal)|[<>](?!=)/gi;

/** How far the code under test decides whether a relation holds of these values. */
export function kindOfClaim(
  relation: string,
  operands: readonly Expression[],
  inertWords: RegExp,
): AssertionKind {
  const [first, second] = operands.map(unwrapped);
  if (!first) return 'value';
  if (operands.every((operand) => isInert(operand, inertWords))) return 'constant';
  if (second) return isSame(first, second) ? kindOfSelfComparison(relation, first) : 'value';
  if (hasTerm(first, EITHER, TRUE) || isNever(first)) return 'constant';
  const sides = split(first, COMPARISON);
  if (sides.length !== 2) return 'value';
  const operator = first[sides[0]?.length ?? 0]?.text;
  return kindOfClaim(`${relation} ${operator}`, sides, inertWords);
}

/** A claim that something differs from itself is never true by default, so it is a real check. */
function kindOfSelfComparison(relation: string, side: Expression): AssertionKind {
  if ((relation.match(NEGATION)?.length ?? 0) % 2 === 1) return 'value';
  return hasCall(side) ? 'repeat' : 'constant';
}

export function isInert(expression: Expression, inertWords: RegExp): boolean {
  return expression.every(({ kind, text }) => kind !== 'word' || inertWords.test(text));
}

export function isSame(one: Expression, other: Expression): boolean {
  return one.length === other.length && one.every(({ text }, at) => text === other[at]?.text);
}

export function hasCall(expression: Expression): boolean {
  return expression.some(({ text }) => text === '(');
}

export function isNever(condition: Expression): boolean {
  const bare = unwrapped(condition);
  return split(bare, EITHER).length === 1 && hasTerm(bare, BOTH, FALSE);
}

export function spell(expression: Expression): string {
  return expression.map(({ text }) => text).join(' ');
}

function hasTerm(expression: Expression, operator: RegExp, term: RegExp): boolean {
  return split(expression, operator).some((part) => part.length === 1 && term.test(spell(part)));
}

/** Cuts at the operators that are outside all brackets. */
function split(expression: Expression, operator: RegExp): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of expression) {
    if (token.kind === 'symbol') depth += NESTING[token.text] ?? 0;
    if (depth === 0 && operator.test(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

function unwrapped(expression: Expression): Expression {
  const isWrapped = expression[0]?.text === '(' && split(expression, /^\)$/)[1]?.length === 0;
  return isWrapped && split(expression, /^\)$/).length === 2 ? expression.slice(1, -1) : expression;
}
