import { posix } from 'node:path';
import { field, type SyntaxNode } from '@gauntlet/core';
import { attributesOf } from './attributes.ts';
import { revealedMacro } from './macros/reveal.ts';

/** Crate roots and `mod.rs` keep their modules beside them. Other files have a folder for theirs. */
const OWNS_ITS_FOLDER = /(^|\/)(lib|main|mod|bin\/[^/]+)\.rs$/;

/** Marks a name that starts from the declaring file's folder, whatever that file is. */
const BESIDE = './';

/** The files that `mod name;` may stand for, as `modulePaths` reads them. */
export function declaredFiles(declaration: SyntaxNode): string[] {
  const folder = inlineFolder(declaration);
  const paths = attributesOf(declaration).flatMap(
    ({ text }) => /\bpath\s*=\s*"([^"]+)"/.exec(text)?.[1] ?? [],
  );
  if (paths.length === 0) return [`${folder}${nameOf(declaration)}`];
  return paths.map((path) => (folder || BESIDE) + path);
}

export function modulePaths(parent: string, name: string): string[] {
  const isBeside = name.startsWith(BESIDE) || OWNS_ITS_FOLDER.test(parent);
  const path = posix.join(isBeside ? posix.dirname(parent) : parent.slice(0, -3), name);
  if (!path.endsWith('.rs')) return [`${path}.rs`, `${path}/`];
  return [path.replace(/(?<=\/)mod\.rs$/, '')];
}

function inlineFolder(declaration: SyntaxNode): string {
  let folder = '';
  for (let outer = declaration.parent; outer; outer = outer.parent) {
    if (outer.type === 'mod_item' && !revealedMacro(outer)) folder = `${nameOf(outer)}/${folder}`;
  }
  return folder;
}

function nameOf(module: SyntaxNode): string {
  return field(module, 'name')?.text.replace(/^r#/, '') ?? '';
}
