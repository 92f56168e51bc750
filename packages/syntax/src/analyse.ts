import {
  DamagedSource,
  LIMITS,
  lineAt,
  MEGABYTE,
  sourceText,
  type Adapter,
  type Analysis,
} from '@gauntlet/core';
import { extractFacts } from './facts.ts';
import { machineMade } from './machine-made.ts';
import { ParseTimeout } from './parser.ts';
import { withTree } from './tree.ts';

export interface SourceInput {
  /** Only its extension matters, so that facts can be cached by content. */
  readonly path: string;
  readonly text: string;
  /** Whether its path makes it a test file. */
  readonly isTest: boolean;
  /** Parse it even when it is generated or minified. */
  readonly force?: boolean;
}

const NOT_TEXT = 'NUL bytes, so it is not UTF-8 text';

/** A string may hold a NUL or two. A video named `.ts` has many, and would be parsed to the limit. */
const BINARY = /^(?:[^\0]{0,2000}\0){10}/;

export async function analyse(adapter: Adapter, input: SourceInput): Promise<Analysis> {
  const source = sourceText(input.text);
  const skipped = input.force ? undefined : machineMade(source);
  if (skipped) return skipped;
  if (input.text.length > LIMITS.sourceMegabytes * MEGABYTE) {
    return refusedWhole(`it is larger than the limit of ${LIMITS.sourceMegabytes} MB`);
  }
  if (BINARY.test(input.text)) return refusedWhole(NOT_TEXT);
  try {
    const facts = await withTree(adapter, input, (_, parsed) =>
      extractFacts(parsed, source, adapter, input.isTest),
    );
    return { status: 'parsed', facts };
  } catch (error) {
    if (error instanceof ParseTimeout) {
      return refusedWhole(`parsing took longer than the limit of ${LIMITS.parseSeconds} seconds`);
    }
    if (error instanceof RangeError) {
      return refusedWhole(`something in it is too long or too deep to read (${error.message})`);
    }
    if (!(error instanceof DamagedSource)) throw error;
    const reason = input.text.includes('\0') ? NOT_TEXT : error.message;
    return { status: 'refused', line: lineAt(source, error.offset), reason };
  }
}

function refusedWhole(reason: string): Analysis {
  return { status: 'refused', line: 1, reason };
}
