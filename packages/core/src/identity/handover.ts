import type { Identity } from '../score/measurement.ts';
import { likeness, linksOf, placeOf } from './likeness.ts';
import type { Lineage } from './lineage.ts';

/** How alike what one function lost and what another gained must be. */
const LIKENESS_NEEDED = 0.5;

/** Functions are named by their places. */
export interface Handovers {
  /** Whether statements went from one function to another. */
  readonly went: (from: string, to: string) => boolean;
  /** The same for any two receivers that `went` cannot tell apart. */
  readonly gainOf: (to: string) => string;
}

/** Sees what is no split: one statement taken out, a function inlined, or a callback made a loop. */
export function handoversIn({ families, added, removed }: Lineage<Identity, Identity>): Handovers {
  const lost = new Map<string, Set<string>>();
  const gained = new Map<string, Set<string>>();
  for (const old of removed) noteLinks(lost, old);
  for (const now of added) noteLinks(gained, now);
  for (const { before, heir, pieces } of families) {
    if (heir?.descent === 'unedited') continue;
    noteLinks(lost, before, heir?.after);
    if (heir) noteLinks(gained, heir.after, before);
    for (const piece of pieces) noteLinks(gained, piece);
  }
  const gone = new Set(removed.map(placeOf));
  const come = new Set([...added, ...families.flatMap(({ pieces }) => pieces)].map(placeOf));
  return {
    // Between two functions that both stay, a move cannot be told from a removal and an addition.
    went: (from, to) =>
      (gone.has(from) || come.has(to)) &&
      likeness(lost.get(from) ?? new Set(), gained.get(to) ?? new Set()) >= LIKENESS_NEEDED,
    gainOf: (to) => [come.has(to), ...(gained.get(to) ?? [])].join(),
  };
}

/** Notes the links that a function has and its other version lacks. */
function noteLinks(byPlace: Map<string, Set<string>>, item: Identity, other?: Identity): void {
  const shared = new Set(other && linksOf(other));
  const own = linksOf(item).filter((link) => !shared.has(link));
  byPlace.set(placeOf(item), new Set([...(byPlace.get(placeOf(item)) ?? []), ...own]));
}
