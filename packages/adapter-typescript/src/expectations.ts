import {
  argumentsOf,
  enclosing,
  field,
  parentOf,
  type AssertionShape,
  type SyntaxNode,
} from '@gauntlet/core';

/** What leads from `expect(x)` to its matcher: members, and what only the type checker sees. */
const LINK = /^((member|subscript|parenthesized|as|satisfies|non_null)_expression|type_assertion)$/;

/** `expect(x)` checks nothing until a matcher is called. chai's may be a bare property. */
export function expectation(call: SyntaxNode): AssertionShape | undefined {
  const values = argumentsOf(call);
  const subject = values.slice(0, 1);
  const chain = chainFrom(call);
  const shape = matched(subject, call, chain) ?? matchedElsewhere(subject, chain);
  return shape && { ...shape, message: values.slice(1) };
}

function matchedElsewhere(
  subject: readonly SyntaxNode[],
  chain: SyntaxNode,
): AssertionShape | undefined {
  if (isHandedToCaller(chain)) return {};
  return holdersOf(chain)
    .map((holder) => matched(subject, holder, chainFrom(holder)))
    .find((held) => held !== undefined);
}

function chainFrom(start: SyntaxNode): SyntaxNode {
  const outer = parentOf(start);
  return outer && LINK.test(outer.type) ? chainFrom(outer) : start;
}

function matched(
  subject: readonly SyntaxNode[],
  start: SyntaxNode,
  chain: SyntaxNode,
): AssertionShape | undefined {
  const relation = chain.text.slice(start.endIndex - chain.startIndex);
  const matcher = parentOf(chain);
  if (matcher?.type !== 'call_expression')
    return /\.(to|is)\b/.test(relation) ? { relation, operands: subject } : undefined;
  const acceptsAll = matcher.text.endsWith('(expect.anything())') && !relation.includes('Called');
  return acceptsAll ? undefined : { relation, operands: [...subject, ...argumentsOf(matcher)] };
}

/** A helper's caller adds the matcher. Nobody adds one to what a callback returns. */
function isHandedToCaller(chain: SyntaxNode): boolean {
  if (!/^(return_statement|arrow_function)$/.test(parentOf(chain)?.type ?? '')) return false;
  const owner = enclosing(chain, [
    'arrow_function',
    'function_expression',
    'function_declaration',
    'method_definition',
  ]);
  return owner !== null && parentOf(owner)?.type !== 'arguments';
}

/** The mentions of the variable that a value is given to. */
function holdersOf(value: SyntaxNode): SyntaxNode[] {
  const binding = parentOf(value);
  const name = (field(binding, 'name') ?? field(binding, 'left'))?.text;
  const block = name === undefined ? null : enclosing(value, ['statement_block', 'program']);
  return block?.descendantsOfType('identifier').filter(({ text }) => text === name) ?? [];
}
