import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LIMITS, type ParsedText, type SyntaxNode } from '@gauntlet/core';
import type { Parser, Point, Tree } from 'web-tree-sitter';

/** Texts are compared in pieces of this length, to tell the parser where they differ. */
const PIECE = 256;

/** Asking how long the process has worked is a system call, which most files are done without. */
const UNTIMED_SECONDS = 0.1;

export class ParseTimeout extends Error {}

/** A parser, lent for one file. */
export interface TimedParser {
  readonly parser: Parser;
  readonly isOverdue: () => boolean;
}

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** Loaded on first use, because a run that the cache answers parses nothing. */
export function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

/** Only time that the process spent working counts, so that a busy machine refuses no file. */
export function timed(parser: Parser): TimedParser {
  const start = process.uptime();
  let before: NodeJS.CpuUsage | undefined;
  const isOverdue = (): boolean => {
    const seconds = process.uptime() - start;
    if (seconds < UNTIMED_SECONDS) return false;
    before ??= process.cpuUsage();
    return (
      seconds > LIMITS.parseSeconds && process.cpuUsage(before).user > LIMITS.parseSeconds * 1e6
    );
  };
  return { parser, isOverdue };
}

async function createParser(grammar: string): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime());
  // Given a path, it would start Node's module loader to read it.
  const language = await treeSitter.Language.load(readFileSync(fileURLToPath(grammar)));
  return new treeSitter.Parser().setLanguage(language);
}

async function loadRuntime(): Promise<typeof import('web-tree-sitter')> {
  const treeSitter = await import('web-tree-sitter');
  const wasm = fileURLToPath(import.meta.resolve('#wasm/web-tree-sitter.wasm'));
  await treeSitter.Parser.init({ locateFile: () => wasm });
  return treeSitter;
}

/** Parses `text`, and has the nodes read their text from `original`. Delete the tree after use. */
export function parse(
  { parser, isOverdue }: TimedParser,
  text: string,
  original = text,
  like?: Tree,
): SyntaxNode {
  // The parser does not look at the clock in a short text, and a repair may try thousands.
  if (isOverdue()) throw new ParseTimeout();
  let shown = text;
  const tree = parser.parse((index) => shown.slice(index), like, {
    progressCallback: isOverdue,
  });
  if (!tree) {
    parser.reset();
    throw new ParseTimeout();
  }
  shown = original.padEnd(text.length);
  return tree.rootNode;
}

/** As `parse`, for a rewrite of a text without errors: only what differs is parsed again. */
export async function parseAgain(
  parser: TimedParser,
  before: Pick<ParsedText, 'root' | 'text'>,
  text: string,
  original: string,
): Promise<SyntaxNode> {
  const { Edit } = await (runtime ??= loadRuntime());
  const tree = before.root.tree.copy();
  try {
    let startPosition: Point = { row: 0, column: 0 };
    for (let startIndex = 0; startIndex < text.length; startIndex += PIECE) {
      const old = before.text.slice(startIndex, startIndex + PIECE);
      const piece = text.slice(startIndex, startIndex + PIECE);
      const newEndPosition = pointAfter(startPosition, piece);
      if (piece !== old) {
        tree.edit(
          new Edit({
            startIndex,
            oldEndIndex: startIndex + old.length,
            newEndIndex: startIndex + piece.length,
            startPosition,
            oldEndPosition: pointAfter(startPosition, old),
            newEndPosition,
          }),
        );
      }
      startPosition = newEndPosition;
    }
    return parse(parser, text, original, tree);
  } finally {
    tree.delete();
  }
}

function pointAfter({ row, column }: Point, text: string): Point {
  const lines = text.split('\n');
  const last = lines.at(-1)?.length ?? 0;
  return { row: row + lines.length - 1, column: lines.length > 1 ? last : column + last };
}
