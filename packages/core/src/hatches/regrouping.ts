import { groupBy } from '../collections.ts';
import { REACH, TITLE_SEPARATOR } from '../contract/hatches.ts';
import { isWithinHatch, siteOf, type HatchRecord } from './record.ts';

/** A hatch that carries on older ones, though not one for one. */
export type Succession<Old, New> = readonly [now: New, sources: readonly Old[]];

/** Directives on the same code that were merged or split, and name no rule anew or twice. */
export function regrouped<Old extends HatchRecord, New extends HatchRecord>(
  olds: readonly Old[],
  news: readonly New[],
): Succession<Old, New>[] {
  const codeOf = (hatch: HatchRecord): string => `${hatch.kind} ${hatch.context} ${siteOf(hatch)}`;
  const formerly = groupBy(olds.filter(namesRules), codeOf);
  return [...groupBy(news, codeOf)].flatMap(([code, group]) => {
    const sources = formerly.get(code) ?? [];
    const [named, known] = [rulesOf(group), rulesOf(sources)];
    const isWithin = (now: New): boolean =>
      sources.length > 0 && sources.every((old) => isWithinHatch(now, { ...old, rules: known }));
    const isRegrouped = new Set(named).size === named.length && group.every(isWithin);
    return isRegrouped ? group.map((now): Succession<Old, New> => [now, sources]) : [];
  });
}

/** A hatch over a whole file or suite may give way to any number of narrower ones inside it. */
export function narrowed<Old extends HatchRecord, New extends HatchRecord>(
  olds: readonly Old[],
  news: readonly New[],
): Succession<Old, New>[] {
  const wide = groupBy(
    olds.filter(({ reach }) => reach >= REACH.block),
    ({ file }) => file,
  );
  return news.flatMap((now): Succession<Old, New>[] => {
    const old = wide.get(now.file)?.find((each) => holds(each, now) && isWithinHatch(now, each));
    return old ? [[now, [old]]] : [];
  });
}

function holds(wide: HatchRecord, { reach, site }: HatchRecord): boolean {
  return (
    reach < wide.reach &&
    (wide.reach === REACH.file || site.startsWith(wide.site + TITLE_SEPARATOR))
  );
}

function namesRules({ rules }: HatchRecord): boolean {
  return rules.length > 0;
}

function rulesOf(hatches: readonly HatchRecord[]): string[] {
  return hatches.flatMap(({ rules }) => rules);
}
