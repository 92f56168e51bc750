import { join } from 'node:path';
import { GauntletError, memoised, type DeclaredModule, type FileFacts } from '@gauntlet/core';
import type { CodeFile, LeftOut } from '../files/classify.ts';
import { readUnlinked } from '../files/io.ts';
import { statsOf } from '../files/links.ts';
import { folderOf, foldersAround, type Tree } from '../files/tree.ts';
import type { AnalysedFile } from './analyse-files.ts';
import type { ReadFile } from './pool.ts';

export interface ParsedFile extends ReadFile {
  readonly facts: FileFacts;
  /** Built only on some platforms, by its name or by the module that declares it. */
  readonly isConditional: boolean;
}

export interface Sources {
  readonly files: readonly ParsedFile[];
  readonly leftOut: readonly LeftOut[];
}

const SHOWN_REFUSALS = 10;

/** Links are not followed: they may lead out of the tree. */
export function readFiles({ root }: Tree, files: readonly CodeFile[]): ReadFile[] {
  const isPlain: (folder: string) => boolean = memoised(
    (folder) =>
      folder === '' ||
      (isPlain(folderOf(folder)) &&
        statsOf(join(root, folder.slice(0, -1)))?.isDirectory() === true),
  );
  return files.flatMap(({ path, adapter, isTest }) => {
    const onDisk = join(root, path);
    const stats = isPlain(folderOf(path)) ? statsOf(onDisk) : undefined;
    const bytes = stats?.isFile() && readUnlinked(onDisk, stats);
    return bytes ? { path, adapter, isTest, bytes } : [];
  });
}

/** A file that cannot be read whole might hide a function, so it is never skipped. */
export function refuseBroken(analysed: readonly AnalysedFile[], folder: string): void {
  const refusals = analysed.flatMap(({ path, analysis }) =>
    analysis.status === 'refused'
      ? `${path.slice(folder.length)}:${analysis.line}: ${analysis.reason}`
      : [],
  );
  if (refusals.length === 0) return;
  const more = refusals.length - SHOWN_REFUSALS;
  throw new GauntletError(
    [...refusals.slice(0, SHOWN_REFUSALS), ...(more > 0 ? [`and ${more} more`] : [])].join('\n'),
    'Code that cannot be parsed cannot be scored. Correct it, or exclude the file if it is not source.',
  );
}

/** Applies what only the text tells: generated files, and modules that are declared as tests. */
export function sortSources(analysed: readonly AnalysedFile[]): Sources {
  const declared = declaredModules(analysed);
  const files: ParsedFile[] = [];
  const leftOut: LeftOut[] = [];
  for (const { path, adapter, bytes, isTest, analysis } of analysed) {
    if (analysis.status === 'parsed') {
      const limits =
        declared.size === 0
          ? []
          : [path, ...foldersAround(path)].flatMap((place) => declared.get(place) ?? []);
      files.push({
        path,
        adapter,
        bytes,
        facts: analysis.facts,
        isTest: isTest || limits.some((limit) => limit.isTest),
        isConditional:
          adapter.files.conditional?.test(path) === true ||
          limits.some((limit) => limit.isConditional),
      });
    } else if (analysis.status !== 'refused') {
      leftOut.push({ path, reason: analysis.status, marker: analysis.marker });
    }
  }
  return { files, leftOut };
}

/** A module that is declared twice, such as for tests and for all else, is built for both. */
function declaredModules(analysed: readonly AnalysedFile[]): Map<string, DeclaredModule> {
  const declared = new Map<string, DeclaredModule>();
  for (const { path, adapter, analysis } of analysed) {
    for (const module of analysis.status === 'parsed' ? analysis.facts.modules : []) {
      for (const place of adapter.files.modulePaths?.(path, module.name) ?? []) {
        if (declared.get(place)?.isTest !== false) declared.set(place, module);
      }
    }
  }
  return declared;
}
