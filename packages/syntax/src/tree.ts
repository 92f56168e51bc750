import {
  DamagedSource,
  GauntletError,
  type Adapter,
  type Damage,
  type ParsedText,
  type SyntaxNode,
} from '@gauntlet/core';
import { refuseDeepSyntax } from './nesting.ts';
import { parse, parseAgain, parserFor, timed } from './parser.ts';

/** Mending one error can bring the next to light. */
const REPAIR_ROUNDS = 8;

/** Lends a tree without errors, repaired where the grammar needs it, and deletes it afterwards. */
export async function withTree<Result>(
  adapter: Adapter,
  { path, text }: { readonly path: string; readonly text: string },
  use: (root: SyntaxNode, parsed: ParsedText) => Result,
): Promise<Result> {
  const parser = timed(await parserFor(grammarFor(adapter, path)));
  const parses = (candidate: string): boolean => {
    const root = parse(parser, candidate);
    const isClean = !root.hasError;
    root.tree.delete();
    return isClean;
  };
  const { prepare, repair, reveal } = adapter.syntax;
  const prepared = prepare?.(text) ?? text;
  let parsed: ParsedText = {
    path,
    original: text,
    text: prepared,
    root: parse(parser, prepared, text),
    parses,
  };
  const reparse = async (rewritten: string): Promise<boolean> => {
    if (rewritten === parsed.text) return false;
    const wasClean = !parsed.root.hasError;
    const root = wasClean
      ? await parseAgain(parser, parsed, rewritten, text)
      : parse(parser, rewritten, text);
    const isWorse = wasClean && root.hasError;
    (isWorse ? root : parsed.root).tree.delete();
    if (!isWorse) parsed = { ...parsed, text: rewritten, root };
    return !isWorse;
  };

  try {
    for (let round = 0; parsed.root.hasError; round++) {
      const repaired = repair && round < REPAIR_ROUNDS ? await repair(parsed) : parsed.text;
      if (typeof repaired !== 'string') throw new DamagedSource(repaired);
      if (!(await reparse(repaired))) throw new DamagedSource(firstDamage(parsed.root));
    }
    do refuseDeepSyntax(parsed.root);
    while (reveal && (await reparse(reveal(parsed))));
    return use(parsed.root, parsed);
  } finally {
    parsed.root.tree.delete();
  }
}

function grammarFor({ dialects, name }: Adapter, path: string): string {
  const dialect = dialects.find(({ extensions }) => extensions.some((end) => path.endsWith(end)));
  if (dialect) return dialect.grammar;
  throw new GauntletError(`${path} is not a ${name} file.`, 'Name a source file.');
}

function firstDamage(root: SyntaxNode): Damage {
  let node = root;
  for (let inner: SyntaxNode | undefined = root; inner;) {
    node = inner;
    inner = node.children.find((child) => child.hasError);
  }
  const reason = node.isMissing ? `syntax error: expected ${node.type}` : 'syntax error';
  return { offset: node.startIndex, reason };
}
