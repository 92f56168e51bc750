import { append, groupBy } from '../collections.ts';
import { STRAND_LINK_LENGTH } from '../contract/facts.ts';
import type { Identity } from '../score/measurement.ts';

/** A link that this many functions share says nothing about any of them. */
const COMMON_LINK = 32;

/** Up to this many links, one light edit can leave nothing to recognise a function by. */
export const TINY = 4;

export function linksOf({ fingerprint: { strand } }: Identity): string[] {
  const links: string[] = [];
  for (let at = 0; at < strand.length; at += STRAND_LINK_LENGTH) {
    links.push(strand.slice(at, at + STRAND_LINK_LENGTH));
  }
  return links;
}

/** Many unrelated functions have the same one or two statements. */
export function isCommonplace(item: Identity): boolean {
  return new Set(linksOf(item)).size <= 2;
}

export function placeOf({ file, name }: Pick<Identity, 'file' | 'name'>): string {
  return `${file}\0${name}`;
}

export function isInPlace(before: Identity, after: Identity): boolean {
  return before.file === after.file && before.name === after.name;
}

/** The name without its class, type or enclosing function. */
export function shortName({ name }: Identity): string {
  return name.slice(name.search(/[^.:\\]*$/));
}

/** From 0 to 1: the Dice coefficient of two sets of links. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const link of a) if (b.has(link)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

/**
 * Gives a search for the functions that may be kin to one: those that share a rare link with it,
 * or a common link and its name or file. The lists are bounded, which keeps matching near-linear.
 */
export function kinSearch<Item extends Identity>(
  items: readonly Item[],
  linksFor: (item: Item) => Iterable<string>,
): (other: Identity) => Set<Item> {
  const byLink = new Map<string, Item[]>();
  for (const item of items) for (const link of new Set(linksFor(item))) append(byLink, link, item);
  const byFile = groupBy(items, (item) => item.file);
  const byName = groupBy(items, shortName);
  const byPlace = groupBy(items, placeOf);
  return (other) => {
    const sharing = [...new Set(linksOf(other))].map((link) => byLink.get(link) ?? []);
    const nearby = [
      byPlace.get(placeOf(other)),
      byFile.get(other.file),
      byName.get(shortName(other)),
    ];
    return new Set([
      ...sharing.filter((list) => list.length <= COMMON_LINK).flat(),
      ...nearby.flatMap((list) => list?.slice(0, COMMON_LINK) ?? []),
    ]);
  };
}
