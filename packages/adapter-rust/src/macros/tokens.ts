import { outermost, parentOf, type NodeSpan, type SyntaxNode } from '@gauntlet/core';

const BEFORE_FN = /^(pub|const|async|unsafe|extern|#$|[[("]|\/[/*])/;

/** The keywords in a macro's input, or a `macro_rules!` body, that branch when the code runs. */
export function branchKeywords(macro: SyntaxNode): SyntaxNode[] {
  return keywordsIn(macro, /\b(if|while|for|loop)\b/g).filter(isBranch);
}

/** Most macros hold none of the words, and reading their text costs less than walking them. */
export function keywordsIn(macro: SyntaxNode, words: RegExp): SyntaxNode[] {
  const written = macro.text.match(words);
  return written ? macro.descendantsOfType([...new Set(written)]) : [];
}

function isBranch(keyword: SyntaxNode): boolean {
  const parent = parentOf(keyword);
  if (!parent || parent.type.endsWith('_pattern')) return false;
  const after = parent.text.slice(keyword.endIndex - parent.startIndex);
  // `impl A for B` and `for<'a>` lack the `in` of a loop, and `if #[cfg]` chooses at compile time.
  if (keyword.type === 'for')
    return /^(?!\s*<)(?:[^{};]|\{[^{};]*\})*?(?<!\}\s*\w.*)\bin\b/.test(after);
  return !/^\s*#\s*\[/.test(after);
}

/** Each outermost `fn name … { … }` among a macro's tokens, with its attributes and qualifiers. */
export function functionSpans(macro: SyntaxNode): NodeSpan[] {
  const lists = new Set(macro.descendantsOfType('fn').map(parentOf));
  const spans = [...lists].flatMap((list) => functionsAmong(list?.children ?? []));
  return outermost(spans.sort((a, b) => a.startIndex - b.startIndex));
}

function functionsAmong(tokens: readonly SyntaxNode[]): NodeSpan[] {
  const spans: NodeSpan[] = [];
  let startIndex: number | undefined;
  tokens.forEach((token, at) => {
    const { type } = token;
    if (type === 'fn') startIndex ??= itemStart(tokens, at);
    const isBody = type === 'token_tree' && token.firstChild?.type === '{';
    if (isBody && startIndex !== undefined) spans.push({ startIndex, endIndex: token.endIndex });
    if (isBody || type === ';') startIndex = undefined;
  });
  return spans;
}

function itemStart(tokens: readonly SyntaxNode[], keyword: number): number | undefined {
  let first = keyword;
  for (let at = keyword - 1; at > 0; at--) {
    const token = tokens[at];
    if (!token || !BEFORE_FN.test(token.text)) break;
    if (/^(pub|const|async|unsafe|extern|#)$/.test(token.type)) first = at;
  }
  return tokens[first]?.startIndex;
}
