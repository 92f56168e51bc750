import type { Identity } from '../score/measurement.ts';
import { kinSearch, linksOf } from './likeness.ts';

/** A piece has a signature, locals and a return of its own, so only part of it is the whole's. */
const LEAST_INHERITED = 1 / 3;
/** A split is evident when it keeps most of the whole, or when its pieces hold little else. */
const WHOLE_KEPT = 0.6;
const PURE_PIECE = 0.7;

export interface Whole<Old, New> {
  readonly whole: Old;
  readonly heir: New | undefined;
}

/** A function's links that its heir no longer has, by count, and the pieces that took some. */
interface Estate<Old, New> extends Identity, Whole<Old, New> {
  readonly lost: Map<string, number>;
  readonly pieces: Map<New, number>;
}

/** Gives each new function to the one that lost its code. Code that stayed put is only copied. */
export function findPieces<Old extends Identity, New extends Identity>(
  wholes: readonly Whole<Old, New>[],
  added: readonly New[],
): Map<Old, New[]> {
  const estates = wholes.map(estateOf);
  const kinOf = kinSearch(estates, (estate) => estate.lost.keys());
  for (const piece of added) {
    const links = linksOf(piece);
    const [best] = [...kinOf(piece)]
      .map((estate) => ({ estate, taken: take(links, new Map(pick(estate.lost, links))) }))
      .sort((a, b) => b.taken - a.taken);
    if (!best || best.taken < Math.max(2, LEAST_INHERITED * links.length)) continue;
    best.estate.pieces.set(piece, take(links, best.estate.lost) / links.length);
  }
  return new Map(estates.filter(isSplit).map(({ whole, pieces }) => [whole, [...pieces.keys()]]));
}

function estateOf<Old extends Identity, New extends Identity>(
  each: Whole<Old, New>,
): Estate<Old, New> {
  const lost = new Map<string, number>();
  for (const link of linksOf(each.whole)) lost.set(link, (lost.get(link) ?? 0) + 1);
  if (each.heir) take(linksOf(each.heir), lost);
  const { file, name, complexity, fingerprint } = each.whole;
  return { ...each, file, name, complexity, fingerprint, lost, pieces: new Map() };
}

function pick(counts: ReadonlyMap<string, number>, links: readonly string[]): [string, number][] {
  return links.map((link) => [link, counts.get(link) ?? 0]);
}

/** Removes the links from the counts, and says how many were there. */
function take(links: readonly string[], counts: Map<string, number>): number {
  let taken = 0;
  for (const link of links) {
    const left = counts.get(link) ?? 0;
    if (left > 0) taken++;
    if (left > 1) counts.set(link, left - 1);
    else counts.delete(link);
  }
  return taken;
}

function isSplit({ whole, heir, lost, pieces }: Estate<Identity, Identity>): boolean {
  if (pieces.size < (heir ? 1 : 2)) return false;
  const kept = 1 - lost.size / new Set(linksOf(whole)).size;
  return kept >= WHOLE_KEPT || [...pieces.values()].every((inherited) => inherited >= PURE_PIECE);
}
