import type { TestPiece } from '../contract/test-facts.ts';
import type { SourceNames } from './source-names.ts';

/** What some test code does, wherever its parts are written. */
export interface Content {
  readonly words: ReadonlySet<string>;
  readonly calls: ReadonlySet<string>;
  /** Its calls to source functions that still have their names. */
  readonly subjects: ReadonlySet<string>;
  /** Its numbers and strings. */
  readonly values: ReadonlySet<string>;
}

export function contentOf(pieces: readonly TestPiece[], source: SourceNames): Content {
  const calls = new Set(pieces.flatMap((piece) => piece.calls));
  return {
    words: new Set(pieces.flatMap((piece) => piece.words)),
    calls,
    subjects: new Set(
      [...calls].filter((name) => source.known.has(name) && !source.retired.has(name)),
    ),
    values: new Set(pieces.flatMap(valuesIn)),
  };
}

export function valuesIn({ cases, literals }: TestPiece): string[] {
  return [...cases, ...literals];
}

export function countShared(these: ReadonlySet<string>, those: ReadonlySet<string>): number {
  const [few, many] = these.size < those.size ? [these, those] : [those, these];
  return [...few].filter((item) => many.has(item)).length;
}

/** The share of `wanted` that is among `present`. Nothing is missing from an empty set. */
export function shareKept(wanted: ReadonlySet<string>, present: ReadonlySet<string>): number {
  return wanted.size === 0 ? 1 : countShared(wanted, present) / wanted.size;
}

/** Whether the cases may be in a data file, where syntax cannot follow. */
export function readsNewData(old: Content, now: Content): boolean {
  return [...now.values].some((value) => DATA_FILE.test(value) && !old.values.has(value));
}

const DATA_FILE = /^"\S*(\.(jsonl?|ya?ml|toml|[ct]sv|txt|xml|golden)$|testdata|fixtures)/i;
