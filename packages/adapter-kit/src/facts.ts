import type { Adapter, FileFacts } from '@gauntlet/core';
import { analyse } from '@gauntlet/syntax';

export async function factsOf(adapter: Adapter, path: string, text: string): Promise<FileFacts> {
  const analysis = await analyse(adapter, { path, text, isTest: adapter.files.tests.test(path) });
  if (analysis.status === 'parsed') return analysis.facts;
  const why =
    analysis.status === 'refused' ? `${analysis.line}: ${analysis.reason}` : analysis.status;
  throw new Error(`${path}:${why}`);
}
