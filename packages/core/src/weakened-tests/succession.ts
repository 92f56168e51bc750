import {
  contentOf,
  countShared,
  readsNewData,
  shareKept,
  valuesIn,
  type Content,
} from './content.ts';
import { addTo, heirFinder, type Heir } from './heirs.ts';
import type { SourceNames } from './source-names.ts';
import { canFail, type Test } from './suite.ts';

interface Orphan {
  readonly test: Test;
  readonly content: Content;
}

interface Bid extends Orphan {
  readonly heir: Heir;
  readonly likeness: number;
}

/** The share of a test's calls and values that a fold must keep. */
const MOST = 0.75;
/** The share that an edit under a new name must keep. */
const HALF = 0.5;

/** Finds the tests that took over from those that have neither their name nor their code left. */
export function successors(
  orphans: readonly Test[],
  heirs: readonly Heir[],
  source: SourceNames,
): Map<Test, Test> {
  const find = heirFinder(heirs);
  const bids = orphans
    .flatMap((test) => {
      const content = contentOf(test.reach, source);
      return find(content).map((heir) => bidOf({ test, content }, heir));
    })
    .sort((a, b) => b.likeness - a.likeness);
  const found = new Map<Test, Test>();
  for (const takesOver of [holdsRow, holdsCases, isEditOf]) {
    for (const bid of bids) {
      if (found.has(bid.test) || !takesOver(bid)) continue;
      found.set(bid.test, bid.heir.test);
      bid.heir.claims.push(bid.content);
      addTo(bid.heir.spare, bid.content.values, -1);
    }
  }
  return found;
}

function bidOf(orphan: Orphan, heir: Heir): Bid {
  const [old, now] = [orphan.content, heir.content];
  const shared = countShared(old.words, now.words) + countShared(old.values, now.values);
  const size = old.words.size + old.values.size + now.words.size + now.values.size;
  return { ...orphan, heir, likeness: shared / size + Number(canFail(heir.test)) };
}

/** Values that stand side by side claim first, so that a dropped case gets the blame. */
function holdsRow(bid: Bid): boolean {
  if (!holdsCases(bid)) return false;
  const { values } = bid.content;
  const run = new Set<string>();
  return bid.heir.test.reach.flatMap(valuesIn).some((value) => {
    if (values.has(value)) run.add(value);
    else run.clear();
    return run.size === values.size;
  });
}

/** A fold or a merge: the heir calls the same code, and gained the old test's values. */
function holdsCases(bid: Bid): boolean {
  const { content, heir } = bid;
  if (shareKept(content.subjects, heir.content.words) < MOST) return false;
  if (content.subjects.size > 0 && !heir.was && readsNewData(content, heir.content)) return true;
  const gained = [...content.values].filter((value) => (heir.spare.get(value) ?? 0) > 0);
  const kept = new Set([...gained, ...[...content.values].filter((value) => serves(heir, value))]);
  if (shareKept(content.values, kept) <= MOST) return false;
  return gained.length > 0 || holdsNames(bid);
}

/** A value that every case needs, such as a part of their setup, is written only once. */
function serves({ common, claims, content, was }: Heir, value: string): boolean {
  if (common.has(value)) return true;
  const isInAll = claims.every(({ values }) => values.has(value));
  return (claims.length > 0 || was !== undefined) && isInAll && content.values.has(value);
}

/** Without values of its own, a test is known by the names that it mentions. */
function holdsNames({ test, content, heir }: Bid): boolean {
  const { was, claims } = heir;
  if (shareKept(content.words, heir.content.words) < MOST) return false;
  const taken = [...claims.map(({ words }) => words), ...(was?.reach ?? []).map(wordsOf)];
  const bringsName = test.piece.words.some(
    (word) => heir.content.words.has(word) && !taken.some((words) => words.has(word)),
  );
  return bringsName || heir.test.assertions.value > (was?.assertions.value ?? 0) + claims.length;
}

function wordsOf({ words }: Test['piece']): Set<string> {
  return new Set(words);
}

/** A new name and an edit at once, or one part of a split. A new test stands for one old one. */
function isEditOf({ content: old, heir }: Bid): boolean {
  if (heir.was || heir.claims.length > 0) return false;
  const now = heir.content;
  const callsTheSame =
    old.subjects.size > 0
      ? countShared(old.subjects, now.words) > 0 &&
        (shareKept(old.subjects, now.words) > HALF || shareKept(now.subjects, old.words) > HALF)
      : shareKept(old.words, now.words) >= HALF;
  const fewest = Math.min(old.values.size, now.values.size);
  return callsTheSame && countShared(old.values, now.values) >= Math.floor(fewest * HALF);
}
