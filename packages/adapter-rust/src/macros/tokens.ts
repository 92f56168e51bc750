import type { SyntaxNode } from '@gauntlet/core';

export interface Span {
  readonly start: number;
  readonly end: number;
}

const BEFORE_FN = /^(pub|const|async|unsafe|extern|#$|[[("]|\/[/*])/;

/** The keywords in a macro's input, or a `macro_rules!` body, that branch when the code runs. */
export function branchKeywords(macro: SyntaxNode): SyntaxNode[] {
  if (!/\b(if|while|for|loop)\b/.test(macro.text)) return [];
  return macro.descendantsOfType(['if', 'while', 'for', 'loop']).filter(isBranch);
}

function isBranch(keyword: SyntaxNode): boolean {
  const { parent, type } = keyword;
  if (!parent || parent.type.endsWith('_pattern')) return false;
  const after = parent.text.slice(keyword.endIndex - parent.startIndex);
  // `impl A for B` and `for<'a>` lack the `in` of a loop, and `if #[cfg]` chooses at compile time.
  if (type === 'for') return /^(?!\s*<)(?:[^{};]|\{[^{};]*\})*?(?<!\}\s*\w.*)\bin\b/.test(after);
  return !/^\s*#\s*\[/.test(after);
}

/** Each outermost `fn name … { … }` among a macro's tokens, with its attributes and qualifiers. */
export function functionSpans(macro: SyntaxNode): Span[] {
  const spans: Span[] = [];
  for (const keyword of macro.descendantsOfType('fn')) {
    if (keyword.startIndex < (spans.at(-1)?.end ?? 0)) continue;
    const body = bodyAfter(keyword);
    if (body) spans.push({ start: itemStart(keyword), end: body.endIndex });
  }
  return spans;
}

function bodyAfter(keyword: SyntaxNode): SyntaxNode | undefined {
  for (let token = keyword.nextSibling; token && token.type !== ';'; token = token.nextSibling) {
    if (token.type === 'token_tree' && token.firstChild?.type === '{') return token;
  }
  return undefined;
}

function itemStart(keyword: SyntaxNode): number {
  let start = keyword.startIndex;
  let token = keyword.previousSibling;
  for (; token?.previousSibling && BEFORE_FN.test(token.text); token = token.previousSibling) {
    if (/^(pub|const|async|unsafe|extern|#)$/.test(token.type)) start = token.startIndex;
  }
  return start;
}
