import { groupBy, without } from '../collections.ts';
import { membersOf, traceLineage, type Family } from '../identity/lineage.ts';
import { crapOf } from '../score/measurement.ts';
import { formatEntry } from './baseline-rows.ts';
import { compareWithBaseline, kindChange, type Comparison, type Comparisons } from './compare.ts';
import { coverageSign, type Entry } from './entry.ts';
import { figure, whyAccepted } from './findings.ts';
import { isUnedited } from './growth.ts';
import type { History } from './history.ts';
import type { Loosening } from './loosened-settings.ts';
import { isAsTight, mayReplace } from './refresh.ts';
import { breachesAsNew, type Limits } from './rules.ts';

interface EntryLoosening extends Loosening {
  readonly entry: Entry;
  readonly former?: Entry;
}

interface Judge {
  readonly limits: Limits;
  readonly history: History | undefined;
}

/** What the baseline's changes excuse that `gauntlet baseline` would not have. */
export function loosenedEntries(
  before: readonly Entry[],
  after: readonly Entry[],
  now: Comparisons,
  { limits, history }: Judge,
): Loosening[] {
  const subjects = now.comparisons.map(({ subject }) => subject);
  const asBefore = compareWithBaseline(before, subjects, limits, history).comparisons;
  const formerly = new Map(asBefore.map((comparison) => [comparison.subject, comparison]));
  const pairs = now.comparisons.flatMap((is) => {
    const was = formerly.get(is.subject);
    return was ? { was, is } : [];
  });
  const faithful = pairs.filter(({ is }) => isFaithful(is, limits));
  const recordsNoNewDebt = entriesOf(
    faithful.filter(({ was }) => was.isUnrecorded || was.subject.isAllowed),
  );
  const borneOut = entriesOf(faithful);
  // Anyone can write a larger total, so a recount is believed only where the code bears it out.
  const isSound = (family: Family<Entry, Entry>): boolean => {
    const members = membersOf(family);
    const isBelieved = members.every((entry) => borneOut.has(entry));
    return (isBelieved ? mayReplace : isAsTight)(family.before, members, limits);
  };

  const { families, added } = traceLineage(
    without(before, after, formatEntry),
    without(after, before, formatEntry),
    coverageSign,
  );
  const found = [
    ...families
      .filter((family) => !isSound(family))
      .flatMap((family) => membersOf(family).map((entry) => relaxed(entry, family.before))),
    ...added
      .filter((entry) => !recordsNoNewDebt.has(entry) && breachesAsNew(entry, limits).length > 0)
      .map((entry) => relaxed(entry, undefined)),
    ...pairs
      .filter(({ is }) => is.subject.isInScope)
      .flatMap(({ was, is }) => excused(was, is) ?? []),
  ];
  const distinct = Array.from(groupBy(found, ({ entry }) => entry).values(), ([first]) => first);
  return [...groupBy(distinct, (each) => remeasuring(each, limits))].flatMap<Loosening>(
    ([how, alike]) =>
      how === undefined || alike.length === 1
        ? alike
        : { key: '', reason: `${alike.length} unedited functions were measured again ${how}` },
  );
}

/** Another kind of report touches every entry. Those that call for a look must not drown in them. */
function remeasuring({ entry, former }: EntryLoosening, { config }: Limits): string | undefined {
  if (!former || !isUnedited(former, entry)) return undefined;
  const cause = kindChange(former, entry);
  const isWorse =
    crapOf(entry) > Math.max(config.fail_new_crap_above, crapOf(former)) ||
    (entry.statements.covered === 0 && former.statements.covered > 0);
  if (cause === undefined || isWorse) return undefined;
  return `with another kind of report: ${cause} (${whyAccepted(entry)})`;
}

function entriesOf(pairs: readonly { readonly is: Comparison }[]): Set<Entry | undefined> {
  return new Set(pairs.map(({ is }) => is.family?.before));
}

function isFaithful({ subject, family }: Comparison, limits: Limits): boolean {
  return family !== undefined && isAsTight(subject, [family.before], limits);
}

/** Whatever the lines say, no function may pass, or lose its entry, only because they changed. */
function excused(was: Comparison, is: Comparison): EntryLoosening | undefined {
  const { subject } = is;
  if (was.family && !is.family) {
    const entry = was.family.before;
    return {
      entry,
      func: entry.name,
      key: '',
      reason: `the entry of ${entry.name} was removed, though the function is still there`,
    };
  }
  const isExcused = was.breachesAt(subject).length > 0 && is.breachesAt(subject).length === 0;
  return is.family && isExcused && !subject.isAllowed
    ? relaxed(is.family.before, was.family?.before)
    : undefined;
}

function relaxed(entry: Entry, former: Entry | undefined): EntryLoosening {
  const [before, after] = [former && crapOf(former), crapOf(entry)];
  const change =
    before === undefined
      ? `gained ${entry.name}, with CRAP ${figure(after)}`
      : `allows ${entry.name} more than before`;
  return {
    entry,
    former,
    func: entry.name,
    key: formatEntry(entry),
    before,
    after,
    reason: `the baseline ${change} (${whyAccepted(entry)})`,
  };
}
