import { extname } from 'node:path';
import type { Adapter, Analysis } from '@gauntlet/core';
import type { Host } from '../host.ts';
import { isOutside } from '../outside/module.ts';
import { Cache, cacheKey } from './cache.ts';
import { unpackAnalysis } from './packing.ts';
import { analyseInParallel, type ReadFile } from './pool.ts';

export interface AnalysedFile extends ReadFile {
  readonly analysis: Analysis;
}

export type Analyser = (files: readonly ReadFile[]) => Promise<AnalysedFile[]>;

/** Gives a function that parses only what a cache does not hold, and then saves that cache. */
export function analyserFor(lasting: Cache, host: Host): Analyser {
  const passing = new Cache();
  const versionOf = (adapter: Adapter): string | undefined =>
    isOutside(adapter) ? adapter.version : host.buildId;
  const cacheOf = ({ adapter }: ReadFile): Cache =>
    versionOf(adapter) === undefined ? passing : lasting;
  const keyOf = ({ adapter, path, isTest, force, bytes }: ReadFile): string =>
    cacheKey([adapter.id, versionOf(adapter), extname(path), isTest, force].join(), bytes);

  return async (files) => {
    const lookups = files.map((file) => {
      const key = keyOf(file);
      const packed = cacheOf(file).get(key);
      return { file, key, known: packed === undefined ? undefined : unpackAnalysis(packed) };
    });
    const unknown = new Map(
      lookups.filter(({ known }) => !known).map(({ key, file }) => [key, file]),
    );
    // The largest go first, so that no thread is left with one at the end.
    const queue = [...unknown].sort(([, a], [, b]) => b.bytes.length - a.bytes.length);
    const results = await analyseInParallel(
      queue.map(([, file]) => file),
      host,
    );
    const fresh = new Map(queue.map(([key], index) => [key, results[index]]));
    const analysed = lookups.map(({ file, key, known }) => {
      if (known) return withAnalysis(file, known);
      const packed = fresh.get(key) ?? '';
      const analysis = unpackAnalysis(packed);
      // A refusal may come from a slow machine, so it is not kept.
      if (analysis.status !== 'refused') cacheOf(file).set(key, packed);
      return withAnalysis(file, analysis);
    });
    lasting.save();
    return analysed;
  };
}

function withAnalysis(
  { path, adapter, isTest, bytes }: ReadFile,
  analysis: Analysis,
): AnalysedFile {
  return { path, adapter, isTest, bytes, analysis };
}
