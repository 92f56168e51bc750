import { fileURLToPath } from 'node:url';
import type { SyntaxNode } from '@gauntlet/core';
import type { Parser } from 'web-tree-sitter';

export const PARSE_SECONDS = 30;

export class ParseTimeout extends Error {}

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** Loaded on first use, because a run that the cache answers parses nothing. */
export function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function createParser(grammar: string): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime());
  const language = await treeSitter.Language.load(fileURLToPath(grammar));
  return new treeSitter.Parser().setLanguage(language);
}

async function loadRuntime(): Promise<typeof import('web-tree-sitter')> {
  const treeSitter = await import('web-tree-sitter');
  const wasm = fileURLToPath(import.meta.resolve('#wasm/web-tree-sitter.wasm'));
  await treeSitter.Parser.init({ locateFile: () => wasm });
  return treeSitter;
}

/** Parses `text`, and has the nodes read their text from `original`. Delete the tree after use. */
export function parse(parser: Parser, text: string, original = text): SyntaxNode {
  const deadline = performance.now() + PARSE_SECONDS * 1000;
  let shown = text;
  const tree = parser.parse((index) => shown.slice(index), null, {
    progressCallback: () => performance.now() > deadline,
  });
  if (!tree) {
    parser.reset();
    throw new ParseTimeout();
  }
  shown = original.padEnd(text.length);
  return tree.rootNode;
}
