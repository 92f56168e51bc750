import { extname } from 'node:path';
import type { Analysis } from '@gauntlet/core';
import type { Tree } from '../files/tree.ts';
import type { Host } from '../host.ts';
import { cacheFolder } from './cache-folder.ts';
import { Cache, cacheKey } from './cache.ts';
import { analyseInParallel, type ReadFile } from './pool.ts';

export interface AnalysedFile extends ReadFile {
  readonly analysis: Analysis;
}

export type Analyser = (files: readonly ReadFile[]) => Promise<AnalysedFile[]>;

/** Gives a function that parses only what the tree's cache does not hold. */
export function analyserFor(tree: Tree, host: Host): Analyser {
  const cache = new Cache(host.buildId === undefined ? undefined : cacheFolder(tree));
  const keyOf = ({ adapter, path, isTest, force, bytes }: ReadFile): string =>
    cacheKey([host.buildId, adapter.id, extname(path), isTest, force].join(), bytes);

  return async (files) => {
    const keyed = files.map((file) => ({ file, key: keyOf(file) }));
    const unknown = new Map(
      keyed.filter(({ key }) => cache.get(key) === undefined).map(({ key, file }) => [key, file]),
    );
    // The largest go first, so that no thread is left with one at the end.
    const queue = [...unknown].sort(([, a], [, b]) => b.bytes.length - a.bytes.length);
    const results = await analyseInParallel(
      queue.map(([, file]) => file),
      host,
    );
    const fresh = new Map(queue.map(([key], index) => [key, results[index]]));
    const analysed = keyed.map(({ file, key }) => {
      const json = fresh.get(key) ?? cache.get(key) ?? '';
      const analysis = JSON.parse(json) as Analysis;
      // A refusal may come from a slow machine, so it is not kept.
      if (fresh.has(key) && analysis.status !== 'refused') cache.set(key, json);
      return { ...file, analysis };
    });
    cache.save();
    return analysed;
  };
}
