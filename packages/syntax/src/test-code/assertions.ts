import { groupBy, type Assertion, type AssertionKind, type NodeSpan } from '@gauntlet/core';
import { hasCall, isInert, isNever, isSame, kindOfClaim, spell } from './constant.ts';
import { errorChecksAmong } from './error-checks.ts';
import type { PieceDraft, TestFile } from './pieces.ts';
import { contains, type Token } from './tokens.ts';

const ERROR_CHECK = /^\w*err\w* != \w+$/i;

type Found = PieceDraft['assertions'][number];
type Variables = ReadonlyMap<string, readonly Token[]>;

export function assertionsOf(
  draft: PieceDraft,
  own: readonly Token[],
  file: TestFile,
): Assertion[] {
  const idle = idleSpans(draft, file);
  const isIdle = (at: number): boolean => idle.some((span) => contains(span, at));
  const fixed = fixedVariables(draft, own, file);
  const twins = twinVariables(draft, file);
  const assertions = draft.assertions.map((found): Assertion => {
    const kind = isIdle(found.node.startIndex) ? 'constant' : kindOf(found, fixed, file);
    if (found.via !== undefined) return { kind, via: found.via };
    const comparesTwins =
      kind === 'value' && twins.size > 0 && kindOf(found, twins, file) === 'repeat';
    return comparesTwins ? { kind, comparesTwins } : { kind };
  });
  for (const { at, callee } of errorChecksAmong(own, file.rules)) {
    assertions.push(isIdle(at) ? { kind: 'constant' } : { kind: 'error', unwraps: callee });
  }
  if (draft.shape.isChecked) assertions.push({ kind: 'value' });
  if (draft.shape.returnsError) assertions.push({ kind: 'error' });
  return assertions;
}

function kindOf(found: Found, inlined: Variables, { tokens, rules }: TestFile): AssertionKind {
  const filledIn = (operand: Token[]): Token[] =>
    inlined.size === 0 ? operand : operand.flatMap((token) => inlined.get(token.text) ?? token);
  const operands = (found.operands ?? []).map((span) => filledIn(tokens.within(span)));
  const relation = found.fails ? 'not' : (found.relation ?? '');
  const kind = kindOfClaim(relation, operands, rules.inertWords);
  if (kind !== 'value') return kind;
  const guardsError = found.fails && ERROR_CHECK.test(spell(operands.flat()));
  return found.isErrorCheck || guardsError ? 'error' : 'value';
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
): Variables {
  const candidates = draft.bindings
    .map(({ target, value }) => [spell(tokens.within(target)), tokens.within(value)] as const)
    .filter(([, value]) => value.length === 1 || isInert(value, rules.inertWords));
  if (candidates.length === 0) return new Map();
  const asserted = draft.assertions.flatMap(({ node, operands = [] }) => [node, ...operands]);
  const inAssertions = new Set(tokens.withinAll(asserted));
  const mentions = groupBy(
    own.filter((token) => token.kind === 'word' && !inAssertions.has(token)),
    ({ text }) => text,
  );
  return new Map(candidates.filter(([name]) => mentions.get(name)?.length === 1));
}

/** Variables that are set to the same call, one after the other, with no call between them. */
function twinVariables({ bindings }: PieceDraft, { tokens }: TestFile): Variables {
  const twins = new Map<string, Token[]>();
  for (const [at, first] of bindings.entries()) {
    const second = bindings[at + 1];
    if (!second) break;
    const call = tokens.within(first.value);
    if (!hasCall(call) || !isSame(call, tokens.within(second.value))) continue;
    const between = { startIndex: first.value.endIndex, endIndex: second.value.startIndex };
    if (hasCall(tokens.within(between))) continue;
    for (const { target } of [first, second]) twins.set(spell(tokens.within(target)), call);
  }
  return twins;
}
