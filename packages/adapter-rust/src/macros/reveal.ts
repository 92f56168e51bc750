import { patched, type ParsedText, type Patch, type SyntaxNode } from '@gauntlet/core';
import { codeOf, repaired } from '../repair.ts';
import { asBlock, asCall, asFunctions, asItems, type Reading } from './readings.ts';

const MACRO_NAME = /^(?:[\w$]*::)*(\w+)\s*!\s*(\w*)/;
const FUNCTION_OR_MODULE = /\bfn\s+[$\w](?:[^;{]|;(?!\s*$))*\{|\bmod\s+\w+\s*;/m;
const CLOSURE = /(?:[([,=]|\bmove)\s*\|/;

/** Their input is quoted or matched, and never runs. */
const NOT_CODE = /quote|^stringify$|matches$/;

const MACROS = new Set(['macro_invocation', 'macro_definition']);
const ITEM_LISTS = new Set(['source_file', 'declaration_list']);

/** The grammar keeps a macro's input opaque. This rewrites those with functions as plain code. */
export function reveal({ root, text, parses }: ParsedText): string {
  const accept = (code: string): string | undefined => {
    if (parses(code)) return code;
    const mended = repaired(code);
    return mended !== code && parses(mended) ? mended : undefined;
  };
  const patches: Patch[] = [];
  for (const node of macrosIn(root, text)) {
    const macro = { node, text: text.slice(node.startIndex, node.endIndex), accept };
    let code: string | undefined;
    for (const reading of readingsOf(node, macro.text)) code ??= reading(macro);
    if (code !== undefined) patches.push([node.startIndex, code]);
  }
  return patched(text, patches);
}

/** The macro that a module or block stands in for, and the one that it defines, if any. */
export function revealedMacro(node: SyntaxNode): { name: string; defines: string } | undefined {
  const [, name, defines = ''] = MACRO_NAME.exec(node.text) ?? [];
  return name === undefined ? undefined : { name, defines };
}

/** Searching the text for `name!` costs far less than a second walk of the tree. */
function macrosIn(root: SyntaxNode, text: string): SyntaxNode[] {
  const macros: SyntaxNode[] = [];
  for (const { index } of text.matchAll(/!(?<=\w\s*!)(?=\s*[\w([{])/g)) {
    if (index < (macros.at(-1)?.endIndex ?? 0)) continue;
    const node = root.namedDescendantForIndex(index, index + 1);
    if (node && MACROS.has(node.type)) macros.push(node);
  }
  return macros;
}

function readingsOf(node: SyntaxNode, text: string): Reading[] {
  if (!/\b(fn|mod|cfg_if)\b|\|/.test(text)) return [];
  const name = revealedMacro(node)?.name ?? '';
  if (NOT_CODE.test(name)) return [];
  const code = codeOf(text);
  const [hasItems, hasClosure] = [FUNCTION_OR_MODULE.test(code), CLOSURE.test(code)];
  if (node.type === 'macro_definition') return hasItems ? [asFunctions] : [];
  const place = placeOf(node);
  if (place === 'item') return hasItems || hasClosure ? [asItems, asFunctions] : [];
  if (name === 'cfg_if') return [asBlock];
  if (hasItems && place === 'statement') return [asItems, asCall];
  return hasItems || hasClosure ? [asCall] : [];
}

function placeOf({ parent }: SyntaxNode): 'item' | 'statement' | 'expression' {
  const list = (parent?.type === 'expression_statement' ? parent.parent : parent)?.type ?? '';
  if (ITEM_LISTS.has(list)) return 'item';
  return list === 'block' ? 'statement' : 'expression';
}
