import { groupBy, type Assertion, type AssertionKind, type NodeSpan } from '@gauntlet/core';
import { isConstant, isNever, spell } from './constant.ts';
import type { PieceDraft, TestFile } from './pieces.ts';
import { contains, type Token } from './tokens.ts';

const ERROR_CHECK = /^\w*err\w* != \w+$/i;

export function assertionsOf(
  draft: PieceDraft,
  own: readonly Token[],
  file: TestFile,
): Assertion[] {
  const { tokens, rules } = file;
  const idle = idleSpans(draft, file);
  const fixed = fixedVariables(draft, own, file);
  const filledIn = (operand: Token[]): Token[] =>
    fixed.size === 0 ? operand : operand.flatMap((token) => fixed.get(token.text) ?? token);
  const kindOf = (found: PieceDraft['assertions'][number]): AssertionKind => {
    const operands = (found.operands ?? []).map((span) => filledIn(tokens.within(span)));
    const isIdle = idle.some((span) => contains(span, found.node.startIndex));
    if (isIdle || isConstant(operands, rules.inertWords)) return 'constant';
    const guardsError = found.fails && ERROR_CHECK.test(spell(operands.flat()));
    return found.isErrorCheck || guardsError ? 'error' : 'value';
  };
  const assertions = draft.assertions.map((found): Assertion => {
    const kind = kindOf(found);
    return found.via === undefined ? { kind } : { kind, via: found.via };
  });
  return draft.shape.isChecked ? [...assertions, { kind: 'value' }] : assertions;
}

/** Code that never runs, or whose failures nobody sees. */
function idleSpans(draft: PieceDraft, { tokens }: TestFile): NodeSpan[] {
  const { body } = draft.shape;
  const exits = draft.returns.filter(
    ({ parent, startIndex }) =>
      parent?.id === body.id || (parent?.parent?.id === body.id && isBare(draft, startIndex)),
  );
  return [
    ...draft.swallowed,
    ...draft.branches
      .filter(({ condition }) => isNever(tokens.within(condition)))
      .map(({ consequence }) => consequence),
    ...exits.map(({ endIndex }) => ({ startIndex: endIndex, endIndex: body.endIndex })),
  ];
}

/** Some grammars wrap a body's statements, or each one, in a node that has no text of its own. */
function isBare({ shape }: PieceDraft, at: number): boolean {
  const wrapper = shape.body.namedChildren.find((child) => contains(child, at));
  return wrapper?.namedChildren[0]?.startIndex === wrapper?.startIndex;
}

/** Variables that are set once, to a constant or another variable, and only ever asserted on. */
function fixedVariables(
  draft: PieceDraft,
  own: readonly Token[],
  { tokens, rules }: TestFile,
): Map<string, Token[]> {
  const candidates = draft.bindings
    .map(({ target, value }) => [spell(tokens.within(target)), tokens.within(value)] as const)
    .filter(([, value]) => value.length === 1 || isConstant([value], rules.inertWords));
  if (candidates.length === 0) return new Map();
  const asserted = draft.assertions.flatMap(({ node, operands = [] }) => [node, ...operands]);
  const inAssertions = new Set(tokens.withinAll(asserted));
  const mentions = groupBy(
    own.filter((token) => token.kind === 'word' && !inAssertions.has(token)),
    ({ text }) => text,
  );
  return new Map(candidates.filter(([name]) => mentions.get(name)?.length === 1));
}
