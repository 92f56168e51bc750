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

/** Whether an assertion on these values ends the same way whatever the code under test does. */
export function isConstant(operands: readonly Expression[], inertWords: RegExp): boolean {
  const [first, second] = operands.map(unwrapped);
  if (!first) return false;
  const isInert = ({ kind, text }: Token): boolean => kind !== 'word' || inertWords.test(text);
  if (operands.every((operand) => operand.every(isInert))) return true;
  if (second) return first.length === second.length && spell(first) === spell(second);
  if (hasTerm(first, EITHER, TRUE) || isNever(first)) return true;
  const sides = split(first, COMPARISON);
  return sides.length === 2 && isConstant(sides, inertWords);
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
