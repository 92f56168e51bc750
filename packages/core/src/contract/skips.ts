import { ancestorsOf } from './ancestry.ts';
import { perFile } from './once.ts';
import type { SyntaxNode } from './syntax-rules.ts';

const FUNCTION = /func|method/;
const BRANCH = /^(if|\w*switch|select|match)_statement$|^(else|except|catch)_clause$/;
const CHOICE = /^(binary|ternary|conditional|match)_expression$|^boolean_operator$/;
const EXITS = ['return_statement', 'continue_statement'];
/** A reason, a title, a pattern or a plain yes, where a condition could stand. */
const NO_CONDITION = /^(['"`/]|true$)/i;

/** The directive of a skip that holds only on a condition. */
export function conditionalSkip(name: string): string {
  return `${name} if`;
}

/** The directive of a skip that is called, with the argument that may be its condition. */
export function calledSkip(name: string, call: SyntaxNode, argument?: SyntaxNode | null): string {
  const hasCondition = argument && !NO_CONDITION.test(argument.text);
  return hasCondition || isInBranch(call) || followsGuard(call) ? conditionalSkip(name) : name;
}

function isInBranch(node: SyntaxNode): boolean {
  const isBranch = ({ type }: SyntaxNode): boolean => BRANCH.test(type) || CHOICE.test(type);
  const outer = ancestorsOf(node).find((each) => isBranch(each) || isFunction(each));
  return outer !== undefined && isBranch(outer);
}

function followsGuard(node: SyntaxNode): boolean {
  return (firstExitsIn(node).get(functionAround(node)) ?? Infinity) <= node.startIndex;
}

/** Where the first way out of each function ends. */
const firstExitsIn = perFile((root) => {
  const exits = root.descendantsOfType(EXITS);
  return new Map(exits.map((exit) => [functionAround(exit), exit.endIndex] as const).reverse());
});

function functionAround(node: SyntaxNode): number | undefined {
  return ancestorsOf(node).find(isFunction)?.id;
}

function isFunction({ type }: SyntaxNode): boolean {
  return FUNCTION.test(type);
}
