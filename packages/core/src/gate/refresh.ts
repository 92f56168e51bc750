import { membersOf, type Family } from '../identity/lineage.ts';
import { crapOf } from '../score/measurement.ts';
import { withoutNoise } from '../score/risk.ts';
import { formatEntry } from './baseline-rows.ts';
import { kindChange, type Comparisons } from './compare.ts';
import type { Entry, Subject } from './entry.ts';
import { growthOf, isRecounted, isUnedited, rejoin } from './growth.ts';
import type { Limits } from './rules.ts';

/** The baseline's next entries. It adds what passes, drops what is gone, and never loosens. */
export function refreshEntries(
  { comparisons, removed }: Comparisons,
  limits: Limits,
  isInScope: (file: string) => boolean,
): Entry[] {
  const families = new Set(comparisons.flatMap(({ family }) => family ?? []));
  const added = comparisons.filter(
    ({ family, subject, isUnrecorded, breachesAt }) =>
      !family &&
      subject.isInScope &&
      (isUnrecorded || subject.isAllowed || breachesAt(subject).length === 0),
  );
  return [
    ...[...families].flatMap((family) => nextEntries(family, limits)),
    ...added.map(({ subject }) => subject),
    ...removed.filter(({ file }) => !isInScope(file)),
  ];
}

function nextEntries(family: Family<Entry, Subject>, limits: Limits): readonly Entry[] {
  const { before } = family;
  const members = membersOf(family);
  if (!members.every((each) => each.isInScope) || !mayReplace(before, members, limits))
    return [before];
  return members.map((subject) => {
    // A reason stays for as long as the debt that it explains.
    const { reason } =
      crapOf(subject) > subject.complexity || subject.complexity > limits.config.fail_new_crap_above
        ? before
        : {};
    const next = { ...subject, reason };
    const isOnlyRelaid =
      isUnedited(before, next) &&
      formatEntry({ ...next, lines: before.lines }) === formatEntry(before);
    return isOnlyRelaid ? before : next;
  });
}

/** Whether these may be recorded in place of an entry: they are as tight, or only counted anew. */
export function mayReplace(before: Entry, after: readonly Entry[], limits: Limits): boolean {
  const isRecount =
    after.length === 1 &&
    after.every((each) => isAsWellMeasured(before, each) && isRecounted(before, each));
  return isRecount || isAsTight(before, after, limits);
}

function isAsWellMeasured(before: Entry, after: Entry): boolean {
  const isOutOfSight = before.status !== 'unmeasured' && after.status === 'unmeasured';
  return !isOutOfSight && !kindChange(before, after);
}

export function isAsTight(before: Entry, after: readonly Entry[], { config }: Limits): boolean {
  const [only] = after;
  if (!only || !after.every((each) => isAsWellMeasured(before, each))) return false;
  const growth = growthOf(before, after.length === 1 ? only : rejoin(before, after));
  if (growth.hasMoreUntested) return false;
  if (after.length > 1 && growth.after.complexity <= before.complexity) return true;
  const most = Math.max(config.fail_new_crap_above, crapOf(growth.before));
  return after.every((each) => withoutNoise(crapOf(growthOf(before, each).after) - most) <= 0);
}

/** The baseline with some functions recorded as they stand, however much worse that is. */
export function acceptEntries(
  entries: readonly Entry[],
  { comparisons }: Comparisons,
  isTarget: (subject: Subject) => boolean,
  reason: string,
): Entry[] {
  const targets = comparisons.filter(({ subject }) => isTarget(subject));
  const replaced = new Set(targets.map(({ family }) => family?.before));
  // The other pieces of a split would lose their entry with it.
  const accepted = new Set(
    targets.flatMap(({ subject, family }) => (family ? membersOf(family) : subject)),
  );
  return [
    ...entries.filter((entry) => !replaced.has(entry)),
    ...Array.from(accepted, (subject) => ({ ...subject, reason })),
  ];
}

/** Every function as it stands. The reason goes on those that `refreshEntries` would not record so. */
export function remeasureEntries(compared: Comparisons, limits: Limits, reason: string): Entry[] {
  const families = new Set(compared.comparisons.flatMap(({ family }) => family ?? []));
  const added = compared.comparisons.filter(({ family }) => !family);
  return [
    ...[...families].flatMap((family) => {
      const members = membersOf(family);
      // What this machine does not build keeps the figures from one that does.
      const isOutOfSight = members.every(
        ({ measured }) => measured.status === 'unmeasured' && measured.reportKind,
      );
      const isKept =
        mayReplace(family.before, members, limits) ||
        (isOutOfSight && members.every((each) => isUnedited(family.before, each)));
      return isKept ? nextEntries(family, limits) : members.map((each) => ({ ...each, reason }));
    }),
    ...added.map(({ subject, breachesAt }) =>
      breachesAt(subject).length > 0 ? { ...subject, reason } : subject,
    ),
  ];
}
