import { patched, type ParsedText, type Patch, type Repaired } from '@gauntlet/core';
import { nodesIn, parseWithBabel, walk, type BabelNode, type BabelTree } from './babel.ts';
import { Canvas } from './canvas.ts';
import { RESPELLINGS } from './code.ts';
import { simplifyType } from './types.ts';

const LINK = /^(Import|ExportAll|ExportNamed)Declaration$/;

/** Babel tells valid code from broken, and locates what the grammar may have stumbled on. */
export function repair(parsed: ParsedText): Repaired {
  const { path, original, parses } = parsed;
  const tree = parseWithBabel(path, original);
  if ('reason' in tree) return tree;
  const plain = simplified(tree, parsed);
  // A simplified type can give its hatches another site, which a gap elsewhere must not do.
  const plainWhereNeeded = patched(plain, acceptedStatements(tree, parsed));
  if (parses(plainWhereNeeded)) return plainWhereNeeded;
  return tree.doubt && !parses(plain) ? tree.doubt : plain;
}

function simplified({ program, comments }: BabelTree, { original, parses }: ParsedText): string {
  const canvas = new Canvas(original, comments);
  walk(program, (node) => {
    if (linksToModule(node)) {
      if (!parses(original.slice(node.start, node.end))) dropStatement(node, canvas);
      return false;
    }
    RESPELLINGS[node.type]?.(node, canvas);
    return !simplifyType(node, canvas);
  });
  return canvas.toString();
}

function acceptedStatements({ program }: BabelTree, { text, parses }: ParsedText): Patch[] {
  return nodesIn(program.body)
    .map(({ start, end }): Patch => [start, text.slice(start, end)])
    .filter(([, statement]) => parses(statement));
}

function linksToModule(node: BabelNode): boolean {
  return LINK.test(node.type) && Boolean(node.source);
}

function dropStatement({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.blank(start, end);
  canvas.write(start, ';');
}
