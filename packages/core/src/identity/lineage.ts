import { groupBy } from '../collections.ts';
import { ANONYMOUS_NAME, MODULE_NAME } from '../contract/facts.ts';
import type { Identity } from '../score/measurement.ts';
import {
  isCommonplace,
  isInPlace,
  kinSearch,
  likeness,
  linksOf,
  placeOf,
  shortName,
  TINY,
} from './likeness.ts';
import { findPieces } from './splits.ts';

/** How a function is known to descend from an earlier one. */
export type Descent = 'unedited' | 'edited' | 'rewritten';

export interface Family<Old, New> {
  readonly before: Old;
  /** The function that it became, unless it was split and none is more it than the others. */
  readonly heir: { readonly after: New; readonly descent: Descent } | undefined;
  /** New functions that were split off it. */
  readonly pieces: readonly New[];
}

export interface Lineage<Old, New> {
  readonly families: readonly Family<Old, New>[];
  readonly added: readonly New[];
  readonly removed: readonly Old[];
}

/** How alike two functions must be, less for each hint that they are one. */
const LIKENESS_NEEDED = 0.65;
const SAME_FILE_HINT = 0.05;
const SAME_NAME_HINT = 0.15;
const SAME_PLACE_HINT = 0.15;
/** Counts for namesakes only, such as a method that now takes its fields as parameters. */
const SAME_COMPLEXITY_HINT = 0.15;

type Key = (item: Identity) => string | undefined;

const codeAndName: Key = (item) => item.fingerprint.hash + item.name;

const UNEDITED_KEYS: readonly Key[] = [
  codeAndName,
  (item) => item.fingerprint.hash + item.file,
  (item) => item.fingerprint.hash,
];

/**
 * Finds what became of each function, from the strongest evidence to the weakest. Each is claimed
 * once, so a copy inherits nothing. `tell` gives identical twins a sign that starts with a number.
 */
export function traceLineage<Old extends Identity, New extends Identity>(
  before: readonly Old[],
  after: readonly New[],
  tell?: (item: Old | New) => string,
): Lineage<Old, New> {
  const matching = new Matching(before, after);
  matching.pairInEachFile(codeAndName, 'unedited', { tell });
  for (const key of UNEDITED_KEYS) matching.pairByKey(key, 'unedited', { tell });
  matching.pairByLikeness();
  matching.pairByKey(placeOf, 'rewritten', { needsEqualCounts: isAnonymous });

  const edited = [...matching.heirs].filter(([, { descent }]) => descent !== 'unedited');
  const wholes = [
    ...edited.map(([whole, heir]) => ({ whole, heir: heir.after })),
    ...[...matching.olds].map((whole) => ({ whole, heir: undefined })),
  ];
  const pieces = findPieces(wholes, [...matching.news]);
  for (const [whole, parts] of pieces) matching.claim(whole, parts);
  matching.pairByKey(namesakeKey, 'rewritten', { tell, needsEqualCounts: () => true });
  matching.pairByKey(tinyKey, 'rewritten', { needsEqualCounts: () => true });

  const families = before
    .filter((old) => !matching.olds.has(old))
    .map((old) => ({ before: old, heir: matching.heirs.get(old), pieces: pieces.get(old) ?? [] }));
  return { families, added: [...matching.news], removed: [...matching.olds] };
}

export function membersOf<New>({ heir, pieces }: Family<unknown, New>): readonly New[] {
  return heir ? [heir.after, ...pieces] : pieces;
}

/** So little links the two that the later one may as well be new code. */
export function isGuess({ before, heir }: Family<Identity, Identity>): boolean {
  if (!heir || heir.after.complexity > before.complexity) return false;
  const hasMoved = !isInPlace(before, heir.after);
  return heir.descent === 'rewritten'
    ? hasMoved || isAnonymous(before)
    : hasMoved && isCommonplace(before);
}

function isAnonymous({ name }: Identity): boolean {
  return name.endsWith(ANONYMOUS_NAME);
}

/** Renaming what a function calls can change every link, and leaves its name and size as they were. */
function namesakeKey({ name, complexity, fingerprint }: Identity): string | undefined {
  if (name === MODULE_NAME || name === ANONYMOUS_NAME) return undefined;
  return `${complexity} ${fingerprint.strand.length} ${name}`;
}

function tinyKey(item: Identity): string | undefined {
  const { length } = linksOf(item);
  return length <= TINY && item.complexity > 1 ? `${item.complexity} ${item.file}` : undefined;
}

function hints(a: Identity, b: Identity): number {
  const isNamesake = shortName(a) === shortName(b) && !isAnonymous(a);
  return (
    (a.file === b.file ? SAME_FILE_HINT : 0) +
    (isNamesake ? SAME_NAME_HINT : 0) +
    (isNamesake && a.complexity > 1 && a.complexity === b.complexity ? SAME_COMPLEXITY_HINT : 0) +
    (isInPlace(a, b) ? SAME_PLACE_HINT : 0)
  );
}

interface KeyOptions<Item> {
  readonly tell?: (item: Item) => string;
  /** Where a key is weak evidence, it counts only if nothing came or went. */
  readonly needsEqualCounts?: (item: Identity) => boolean;
}

interface Sides<Old, New> {
  readonly olds: Iterable<Old>;
  readonly news: Iterable<New>;
}

/** The functions on both sides that are still unclaimed, and the pairs so far. */
class Matching<Old extends Identity, New extends Identity> {
  readonly olds: Set<Old>;
  readonly news: Set<New>;
  readonly heirs = new Map<Old, { after: New; descent: Descent }>();

  constructor(before: readonly Old[], after: readonly New[]) {
    this.olds = new Set(before);
    this.news = new Set(after);
  }

  claim(old: Old, successors: readonly New[]): void {
    this.olds.delete(old);
    for (const successor of successors) this.news.delete(successor);
  }

  /** As a key that holds the file would, without one table of every function. */
  pairInEachFile(key: Key, descent: Descent, options: KeyOptions<Old | New>): void {
    const newsByFile = groupBy(this.news, ({ file }) => file);
    for (const [file, olds] of groupBy(this.olds, (old) => old.file)) {
      this.pairByKey(key, descent, options, { olds, news: newsByFile.get(file) ?? [] });
    }
  }

  pairByKey(
    key: Key,
    descent: Descent,
    { tell, needsEqualCounts }: KeyOptions<Old | New>,
    among: Sides<Old, New> = this,
  ): void {
    const newsByKey = groupBy(among.news, key);
    newsByKey.delete(undefined);
    groupBy(among.olds, key).forEach((olds, shared) => {
      const news = newsByKey.get(shared) ?? [];
      if (olds.length !== news.length && olds.some((old) => needsEqualCounts?.(old))) return;
      if (tell && olds.length + news.length > 2) this.#pairTwins(olds, news, descent, tell);
      else this.#pairInOrder(olds, news, descent);
    });
  }

  /** Those with the same sign pair first, and the rest from the lowest sign up. */
  #pairTwins(olds: Old[], news: New[], descent: Descent, tell: (item: Old | New) => string): void {
    const twins = groupBy(news, tell);
    for (const [sign, alike] of groupBy(olds, tell)) {
      this.#pairInOrder(alike, twins.get(sign) ?? [], descent);
    }
    const bySign = (a: Old | New, b: Old | New): number => parseInt(tell(a)) - parseInt(tell(b));
    this.#pairInOrder(olds.toSorted(bySign), news.toSorted(bySign), descent);
  }

  pairByLikeness(): void {
    const links = new Map([...this.olds].map((old) => [old, new Set(linksOf(old))]));
    const kinOf = kinSearch([...this.olds], linksOf);
    const candidates = [...this.news].flatMap((after) => {
      const own = new Set(linksOf(after));
      return [...kinOf(after)].flatMap((old) => {
        const hint = hints(old, after);
        const score = likeness(links.get(old) ?? new Set(), own) + hint;
        const isEvidence = score >= LIKENESS_NEEDED && (hint > 0 || !isCommonplace(after));
        return isEvidence ? { old, after, score } : [];
      });
    });
    for (const { old, after } of candidates.sort((a, b) => b.score - a.score)) {
      this.#pairInOrder([old], [after], 'edited');
    }
  }

  #pairInOrder(olds: readonly Old[], news: readonly New[], descent: Descent): void {
    let next = 0;
    for (const old of olds) {
      while (this.olds.has(old)) {
        const after = news[next++];
        if (!after) return;
        if (!this.news.delete(after)) continue;
        this.olds.delete(old);
        this.heirs.set(old, { after, descent });
      }
    }
  }
}
