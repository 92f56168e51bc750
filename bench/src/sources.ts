import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adapters } from '@gauntlet/cli';
import { sourceText, type Adapter } from '@gauntlet/core';
import { layoutOf, openWorkspace, readSettings } from '@gauntlet/engine';
import { machineMade } from '@gauntlet/syntax';

export interface Source {
  readonly path: string;
  readonly adapter: Adapter;
  readonly lines: number;
}

/** The files that `gauntlet scan` parses: no tests, and nothing generated. */
export async function sourcesIn(root: string): Promise<Source[]> {
  const { files } = layoutOf(await openWorkspace(readSettings(root, adapters), {}));
  return files
    .filter(({ isTest }) => !isTest)
    .flatMap(({ path, adapter }) => {
      const source = sourceText(readFileSync(join(root, path), 'utf8'));
      return machineMade(source) ? [] : { path, adapter, lines: source.lineStarts.length - 1 };
    });
}
