import type { Edit, EditKind, Operator } from './mutation.ts';
import { codeIn, each, field } from './picking.ts';
import type { SyntaxNode } from './syntax-rules.ts';

// What adapters build their mutation operators from.

/** For each kind of edit, what an operator becomes. */
export type Swaps = Partial<Record<EditKind, Readonly<Record<string, string>>>>;

const OPPOSITE_ORDERS = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const OPPOSITE_EQUALITIES = { '==': '!=', '!=': '==', '===': '!==', '!==': '===' };
const OTHER_OPERATIONS = { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' };
const OTHER_UPDATES = { '++': '--', '--': '++', '+=': '-=', '-=': '+=', '*=': '/=', '/=': '*=' };

export const SWAPS = {
  boundary: { '<': '<=', '<=': '<', '>': '>=', '>=': '>' },
  comparison: { ...OPPOSITE_ORDERS, ...OPPOSITE_EQUALITIES },
  logic: { '&&': '||', '||': '&&', and: 'or', or: 'and' },
  arithmetic: { ...OTHER_OPERATIONS, ...OTHER_UPDATES },
} as const satisfies Swaps;

/** Swaps the operators of some types of node. Joining or formatting text is not arithmetic. */
export function swapping(types: readonly string[], swaps: Swaps = SWAPS): Operator {
  const tables = Object.entries(swaps) as [EditKind, Readonly<Record<string, string>>][];
  return each(types, (node: SyntaxNode) =>
    node.children
      .filter((child) => !child.isNamed)
      .flatMap((token) =>
        tables.flatMap(([kind, table]) =>
          kind === 'arithmetic' && hasText(node) ? [] : edit(kind, token, table[token.type]),
        ),
      ),
  );
}

function hasText(node: SyntaxNode): boolean {
  return codeIn(node).some(
    (operand) =>
      operand.type.includes('string') || (operand.type === node.type && hasText(operand)),
  );
}

/** Negates conditions, but for a lone comparison, which has a mutant of the same meaning. */
export function negating(
  types: readonly string[],
  negate = (text: string): string => `!(${text})`,
  conditionOf = (node: SyntaxNode): SyntaxNode | null | undefined => field(node, 'condition'),
): Operator {
  return each(types, (node: SyntaxNode) => {
    const written = conditionOf(node);
    const condition = written?.type === 'parenthesized_expression' ? codeIn(written)[0] : written;
    if (!condition || isComparison(condition) || isBoolean(condition)) return [];
    return edit('negation', condition, negate(condition.text));
  });
}

function isComparison({ type, children }: SyntaxNode): boolean {
  if (children.length !== 3) return false;
  return type.startsWith('comparison') || (children[1]?.type ?? '') in SWAPS.comparison;
}

function isBoolean({ text }: SyntaxNode): boolean {
  return /^(true|false)$/i.test(text);
}

export function flipping(types: readonly string[], [yes, no] = ['true', 'false']): Operator {
  return each(types, (node: SyntaxNode) =>
    // In a type, a literal is no value.
    node.isNamed && !node.parent?.type.endsWith('type')
      ? edit('boolean', node, /^t/i.test(node.text) ? no : yes)
      : [],
  );
}

/** Wrong values by the type that a function returns. `$&` stands for the right one. */
export type WrongValues = readonly (readonly [type: RegExp, value: string])[];

export function wrongReturn(value: SyntaxNode | undefined, values: WrongValues, type = ''): Edit[] {
  const wrong = values.find(([pattern]) => pattern.test(type))?.[1];
  if (!value || isBoolean(value)) return [];
  return edit(
    'return',
    value,
    wrong?.replace('$&', () => value.text),
  );
}

/** Drops each statement that is only a call. `$&` stands for the statement. */
export function dropping(isCall: (expression: SyntaxNode) => boolean, instead: string): Operator {
  return {
    expression_statement(statement) {
      const [expression] = codeIn(statement);
      const replacement = instead.replace('$&', () => statement.text);
      return expression && isCall(expression) ? edit('call', statement, replacement) : [];
    },
  };
}

function edit(kind: EditKind, node: SyntaxNode, replacement: string | undefined): Edit[] {
  return replacement === undefined || replacement === node.text
    ? []
    : [{ kind, node, replacement }];
}
