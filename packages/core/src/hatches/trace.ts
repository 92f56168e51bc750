import { append, groupBy, memoised } from '../collections.ts';
import { MODULE_NAME } from '../contract/facts.ts';
import { TITLE_SEPARATOR } from '../contract/hatches.ts';
import { handoversIn } from '../identity/handover.ts';
import { placeOf } from '../identity/likeness.ts';
import { membersOf, traceLineage, type Lineage } from '../identity/lineage.ts';
import type { Identity } from '../score/measurement.ts';
import { isWithinHatch, siteOf, type HatchRecord } from './record.ts';
import { narrowed, regrouped, type Succession } from './regrouping.ts';

/** The hatches of some version of the code, and what is known of their sites. */
export interface HatchState<Item extends HatchRecord> {
  readonly hatches: readonly Item[];
  readonly functions: () => readonly Identity[];
  /** Whether a site that is no scored function, such as a test, is in its file. */
  readonly hasSite: (site: Pick<HatchRecord, 'file' | 'site'>) => boolean;
}

export interface HatchLineage<Old, New> {
  readonly kept: ReadonlyMap<New, Old>;
  readonly added: readonly New[];
  readonly removed: readonly Old[];
}

/** The keys under which an old hatch may be claimed, and the key of a new one. */
interface Route {
  readonly from: (old: HatchRecord) => readonly string[];
  readonly to: (now: HatchRecord) => string | undefined;
  readonly needsSameCode?: boolean;
}

/** What two hatches must share. Equal directives pair first, so that none takes another's record. */
type Likeness = (hatch: HatchRecord) => string;

const wording: Likeness = ({ directive, reach, rules }) => `${directive} ${reach} ${rules.join()}`;
const IDENTICAL: Likeness = (hatch) => hatch.context + wording(hatch);
const SAME_CODE: readonly Likeness[] = [IDENTICAL, ({ context }) => context];
const OTHER_CODE: readonly Likeness[] = [wording, () => ''];

type Naming = (hatch: HatchRecord) => string;

const fullName: Naming = ({ site }) => site;
const ownName: Naming = ({ site }) =>
  site.split(site.includes(TITLE_SEPARATOR) ? TITLE_SEPARATOR : /\.|::/).at(-1) ?? site;

/** A hatch stays at its site or goes where its site went, so one cannot pay for another elsewhere. */
export function traceHatches<Old extends HatchRecord, New extends HatchRecord>(
  before: HatchState<Old>,
  after: HatchState<New>,
): HatchLineage<Old, New> {
  const olds = new Set(before.hatches);
  const news = new Set(after.hatches);
  const kept = new Map<New, Old>();
  const follow = ({ from, to }: Route, likeness: Likeness): void => {
    const keyOf = (key: string, hatch: HatchRecord): string =>
      `${hatch.kind} ${likeness(hatch)} ${key}`;
    const offers = new Map<string, Old[]>();
    // The narrowest are claimed first, which leaves the wide ones for those that need them.
    for (const old of [...olds].sort(widestFirst)) {
      for (const key of from(old)) append(offers, keyOf(key, old), old);
    }
    for (const now of news) {
      const key = to(now);
      const old =
        key === undefined ? undefined : claim(offers.get(keyOf(key, now)) ?? [], now, olds);
      if (!old) continue;
      kept.set(now, old);
      news.delete(now);
    }
  };

  const settle = (successions: readonly Succession<Old, New>[]): void => {
    for (const [now, sources] of successions) {
      if (sources[0]) kept.set(now, sources[0]);
      news.delete(now);
      for (const old of sources) olds.delete(old);
    }
  };

  const inPlace: Route = { from: (old) => [siteOf(old)], to: siteOf };
  follow(inPlace, IDENTICAL);
  if (olds.size > 0 && news.size > 0) {
    settle(regrouped([...olds], [...news]));
    const routes = [inPlace, ...movedRoutes(before, after, [...news])];
    for (const route of routes) for (const likeness of SAME_CODE) follow(route, likeness);
    for (const route of routes.filter((each) => !each.needsSameCode)) {
      for (const likeness of OTHER_CODE) follow(route, likeness);
    }
    const shrunk = [...kept]
      .filter(([now, old]) => now.reach < old.reach && now.file === old.file)
      .map(([, old]) => old);
    settle(narrowed([...olds, ...shrunk], [...news]));
  }
  return { kept, added: [...news], removed: [...olds] };
}

function widestFirst(a: HatchRecord, b: HatchRecord): number {
  return (
    b.reach - a.reach ||
    Number(b.rules.length === 0) - Number(a.rules.length === 0) ||
    b.rules.length - a.rules.length
  );
}

function claim<Old extends HatchRecord>(
  offers: Old[],
  now: HatchRecord,
  unclaimed: Set<Old>,
): Old | undefined {
  const index = offers.findLastIndex((old) => unclaimed.has(old) && isWithinHatch(now, old));
  const [old] = index === -1 ? [] : offers.splice(index, 1);
  if (old) unclaimed.delete(old);
  return old;
}

function withItsStatement(
  lineage: Lineage<Identity, Identity>,
  unclaimed: readonly HatchRecord[],
): Route {
  const { went, gainOf } = handoversIn(lineage);
  const alike = groupBy(unclaimed, ({ context }) => context);
  // One receiver stands for all that gained the same, or thousands of twins would each try each.
  const receivers = memoised((context: string) => [
    ...new Map(alike.get(context)?.map((now) => [gainOf(siteOf(now)), siteOf(now)])),
  ]);
  return {
    from: (old) =>
      receivers(old.context)
        .filter(([, to]) => went(siteOf(old), to))
        .map(([gain]) => gain),
    to: (now) => gainOf(siteOf(now)),
    needsSameCode: true,
  };
}

function movedRoutes(
  before: HatchState<HatchRecord>,
  after: HatchState<HatchRecord>,
  unclaimed: readonly HatchRecord[],
): Route[] {
  const [formerly, nowadays] = [before.functions(), after.functions()];
  const lineage = traceLineage(formerly, nowadays);
  const families = groupBy(lineage.families, (family) => placeOf(family.before));
  const heirsOf = (old: HatchRecord): Identity[] =>
    families.get(siteOf(old))?.flatMap(membersOf) ?? [];
  const [wasScored, isScored] = [new Set(formerly.map(placeOf)), new Set(nowadays.map(placeOf))];
  const isLoose = ({ site }: HatchRecord): boolean => site === MODULE_NAME;
  const hasLeft = (old: HatchRecord): boolean => !wasScored.has(siteOf(old)) && !after.hasSite(old);
  const hasCome = (now: HatchRecord): boolean => !isScored.has(siteOf(now)) && !before.hasSite(now);
  /** A site without a fingerprint was renamed or moved if it is gone, and a like one has come. */
  const replaced = (key: (hatch: HatchRecord) => string, needsSameCode = false): Route => ({
    from: (old) => (hasLeft(old) ? [`${String(isLoose(old))} ${key(old)}`] : []),
    to: (now) => (hasCome(now) ? `${String(isLoose(now))} ${key(now)}` : undefined),
    needsSameCode,
  });
  /** A test keeps its own name when it goes into a group, out of one, or to another. */
  const rehoused = (was: Naming, is: Naming, needsSameCode = false): Route => ({
    from: (old) => (wasScored.has(siteOf(old)) ? [] : [`${old.file} ${was(old)}`]),
    to: (now) => (isScored.has(siteOf(now)) ? undefined : `${now.file} ${is(now)}`),
    needsSameCode,
  });
  return [
    { from: (old) => heirsOf(old).map(placeOf), to: siteOf },
    withItsStatement(lineage, unclaimed),
    // A declaration outside any function is known by its code alone.
    {
      from: (old) => (isLoose(old) ? [''] : []),
      to: (now) => (isLoose(now) ? '' : undefined),
      needsSameCode: true,
    },
    rehoused(ownName, ownName, true),
    rehoused(fullName, ownName),
    rehoused(ownName, fullName),
    replaced(({ site }) => site),
    replaced(({ file }) => file),
    replaced(() => '', true),
  ];
}
