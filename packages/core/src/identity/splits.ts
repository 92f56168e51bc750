import type { Identity } from '../score/measurement.ts';
import { kinSearch, linksOf, placeOf, TINY } from './likeness.ts';

/** A piece has a signature, locals and a return of its own, so only part of it is the whole's. */
const LEAST_INHERITED = 1 / 3;
/** A split is evident when it keeps most of the whole, or when its pieces hold little else. */
const WHOLE_KEPT = 0.6;
const PURE_PIECE = 0.7;

export interface Whole<Old, New> {
  readonly whole: Old;
  readonly heir: New | undefined;
}

/** A function's links that its heir no longer has, by count, and each piece's share of them. */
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
    const kinds = [...new Set(links)];
    const [best] = [...kinOf(piece)]
      .map((estate) => ({ estate, inherited: inheritance(estate, piece, kinds) }))
      .sort((a, b) => b.inherited - a.inherited);
    if (!best || best.inherited < LEAST_INHERITED) continue;
    take(links, best.estate.lost);
    best.estate.pieces.set(piece, best.inherited);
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

/** The share of a function's links that the whole lost. A repeated statement counts once. */
function inheritance(
  { whole, heir, lost }: Estate<Identity, Identity>,
  piece: Identity,
  kinds: readonly string[],
): number {
  const shared = kinds.filter((link) => lost.has(link)).length;
  const share = shared < 2 ? 0 : shared / kinds.length;
  // What stays under the old name is mostly calls, with the branches that no other piece took.
  const branchesLeft = whole.complexity - (heir?.complexity ?? 1);
  const isRemainder =
    placeOf(piece) === placeOf(whole) &&
    piece.complexity > 1 &&
    piece.complexity - 1 <= branchesLeft;
  return isRemainder ? Math.max(share, LEAST_INHERITED) : share;
}

function take(links: readonly string[], counts: Map<string, number>): void {
  for (const link of links) {
    const left = counts.get(link) ?? 0;
    if (left > 1) counts.set(link, left - 1);
    else counts.delete(link);
  }
}

function isSplit({ whole, heir, lost, pieces }: Estate<Identity, Identity>): boolean {
  const [first] = pieces.keys();
  if (!first) return false;
  const isPure = [...pieces.values()].every((inherited) => inherited >= PURE_PIECE);
  // A lone piece is what is left when the others were deleted.
  if (!heir && pieces.size === 1) return isPure && new Set(linksOf(first)).size > TINY;
  return isPure || 1 - lost.size / new Set(linksOf(whole)).size >= WHOLE_KEPT;
}
