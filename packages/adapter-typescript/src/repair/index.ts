import type { ParsedText, Repaired } from '@gauntlet/core';
import { parseWithBabel, walk, type BabelNode } from './babel.ts';
import { Canvas } from './canvas.ts';
import { RESPELLINGS } from './code.ts';
import { simplifyType } from './types.ts';

const LINK = /^(Import|ExportAll|ExportNamed)Declaration$/;

/** Babel tells valid code from broken, and locates what the grammar may have stumbled on. */
export function repair({ path, original: text, parses }: ParsedText): Repaired {
  const tree = parseWithBabel(path, text);
  if ('reason' in tree) return tree;
  const canvas = new Canvas(text, tree.comments);
  walk(tree.program, (node) => {
    if (linksToModule(node)) {
      if (!parses(text.slice(node.start, node.end))) dropStatement(node, canvas);
      return false;
    }
    RESPELLINGS[node.type]?.(node, canvas);
    return !simplifyType(node, canvas);
  });
  const repaired = canvas.toString();
  return tree.doubt && !parses(repaired) ? tree.doubt : repaired;
}

function linksToModule(node: BabelNode): boolean {
  return LINK.test(node.type) && Boolean(node.source);
}

function dropStatement({ start, end }: BabelNode, canvas: Canvas): void {
  canvas.blank(start, end);
  canvas.write(start, ';');
}
