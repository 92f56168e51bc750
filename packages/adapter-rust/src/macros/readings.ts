import {
  blank,
  childOfType,
  countUpTo,
  patched,
  swapAll,
  type NodeSpan,
  type Patch,
  type SyntaxNode,
} from '@gauntlet/core';
import { branchKeywords, functionSpans } from './tokens.ts';

/** A macro, with the text that was parsed for it. */
export interface Macro {
  readonly node: SyntaxNode;
  readonly text: string;
  /** Gives the code, repaired if need be, when the grammar accepts it. */
  readonly accept: (code: string) => string | undefined;
}

/** Gives plain code of the same length as the macro, if its input can be read that way. */
export type Reading = (macro: Macro) => string | undefined;

const MODULE = 'mod m';

/** `m! { fn f() {} }` is a module. The arms of `cfg_if!` run together in it. */
export const asItems: Reading = (macro) => {
  const tokens = armsOf(macro).flatMap((arm) => [arm.firstChild, arm.lastChild]);
  return macro.accept(enclose(macro, without(macro, [...armHeads(macro), ...tokens]), MODULE));
};

/** Inside a function, `cfg_if!` is a block with a block for each arm. */
export const asBlock: Reading = (macro) =>
  acceptExpression(macro, enclose(macro, without(macro, armHeads(macro)), 'unsafe'));

/** `m!(a, |b| c)` and `m![a; b]` are calls. */
export const asCall: Reading = (macro) => {
  if (macro.text.endsWith('}')) return undefined;
  const semicolons = inputOf(macro).children.filter(({ type }) => type === ';');
  return acceptExpression(macro, enclose(macro, without(macro, semicolons, ','), 'm', '()'));
};

/** Input in a syntax of its own yields just its functions, unless that would drop a branch. */
export const asFunctions: Reading = (macro) => {
  const { node, accept } = macro;
  const text = withoutTemplating(macro);
  const functions = functionSpans(node).flatMap(({ startIndex: start, endIndex: end }) => {
    const whole = text.slice(start - node.startIndex, end - node.startIndex);
    const code = accept(whole) ?? accept(withOpaqueBody(whole));
    return code === undefined ? [] : { start, end, code };
  });
  const starts = functions.map(({ start }) => start);
  const isKept = ({ startIndex }: SyntaxNode): boolean =>
    startIndex < (functions[countUpTo(starts, startIndex) - 1]?.end ?? 0);
  if (functions.length === 0 || !branchKeywords(node).every(isKept)) return undefined;
  const kept = patched(
    blank(text),
    functions.map(({ start, code }) => [start - node.startIndex, code]),
  );
  return enclose(macro, kept, MODULE);
};

/** A function that is no plain Rust keeps its name, and its body becomes the input of a macro. */
function withOpaqueBody(code: string): string {
  return swapAll(code, [
    [/(?<=\bfn\s+\w+\b)[^{]{5,}\{/, '(){m!('],
    [/\s\}$/, ')}'],
  ]);
}

function acceptExpression({ accept }: Macro, code: string): string | undefined {
  return accept(`${code};`)?.slice(0, -1);
}

/** A `macro_rules!` body becomes code when `$x` is a name and `$( … )*` happens once. */
function withoutTemplating(macro: Macro): string {
  const marks = macro.node.descendantsOfType('token_repetition').flatMap((repetition) => {
    const close = repetition.children.find(({ type }) => type === ')') ?? repetition;
    return [
      { startIndex: repetition.startIndex, endIndex: repetition.child(1)?.endIndex ?? 0 },
      { startIndex: close.startIndex, endIndex: repetition.endIndex },
    ];
  });
  return without(macro, marks).replace(/\$(?=\w)/g, '_');
}

function inputOf({ node }: Macro): SyntaxNode {
  return childOfType(node, 'token_tree') ?? node;
}

/** The tokens of `if #[cfg(a)] { … } else { … }`, or none for any other input. */
function chainOf(macro: Macro): SyntaxNode[] {
  const tokens = inputOf(macro).children.filter((token) => !token.isExtra);
  return tokens[1]?.type === 'if' && tokens[2]?.type === '#' ? tokens.slice(1, -1) : [];
}

function armsOf(macro: Macro): SyntaxNode[] {
  return chainOf(macro).filter(isArm);
}

function armHeads(macro: Macro): SyntaxNode[] {
  return chainOf(macro).filter((token) => !isArm(token));
}

function isArm(token: SyntaxNode): boolean {
  return token.firstChild?.type === '{';
}

function without({ node, text }: Macro, tokens: readonly (NodeSpan | null)[], filler = ''): string {
  const patches = tokens
    .filter((token) => token !== null)
    .map(({ startIndex, endIndex }): Patch => [
      startIndex - node.startIndex,
      filler.padEnd(endIndex - startIndex),
    ]);
  return patched(text, patches);
}

/** Puts a head in place of the macro's name. With no room for one, the input stands bare. */
function enclose(macro: Macro, code: string, head: string, brackets = '{}'): string {
  const room = macro.text.search(/[([{]/);
  const input = code.slice(room + 1, -1);
  if (room < head.length) return `${' '.repeat(room)} ${input} `;
  return head.padEnd(room) + brackets.charAt(0) + input + brackets.charAt(1);
}
