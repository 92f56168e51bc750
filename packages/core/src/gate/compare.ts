import { GauntletError } from '../errors.ts';
import {
  isGuess,
  membersOf,
  traceLineage,
  type Family,
  type Lineage,
} from '../identity/lineage.ts';
import { crapOf, type Measurement } from '../score/measurement.ts';
import { coverageSign, type Entry, type Subject } from './entry.ts';
import { growthOf, isForgiven, isUnedited, rejoin } from './growth.ts';
import { isInherited, type History } from './history.ts';
import {
  breachesAsNew,
  isWorse,
  overLimits,
  regression,
  sprawlRegression,
  type Breach,
  type Limits,
} from './rules.ts';

/** One function beside its entry. */
export interface Comparison {
  readonly subject: Subject;
  readonly family: Family<Entry, Subject> | undefined;
  /** It has no entry, and this change is not to blame for it. */
  readonly isUnrecorded: boolean;
  /** The rules that it would break with some measurement. Its own gives the verdict. */
  readonly breachesAt: (measured: Entry) => readonly Breach[];
}

export interface Comparisons {
  readonly comparisons: readonly Comparison[];
  readonly removed: readonly Entry[];
}

export function compareWithBaseline(
  entries: readonly Entry[],
  subjects: readonly Subject[],
  limits: Limits,
  history: History | undefined,
): Comparisons {
  const { families, added, removed } = throughMergeBase(
    traceLineage(entries, subjects, coverageSign),
    history,
  );
  const recorded = families.flatMap((family) =>
    membersOf(family).map((subject): Comparison => {
      const judge = family.pieces.length === 0 ? judgeHeir : judgePiece;
      const breachesAt = (now: Entry): Breach[] => judge(subject, now, family, limits, history);
      return { subject, family, isUnrecorded: false, breachesAt };
    }),
  );
  const others = added.map((subject): Comparison => {
    const isUnrecorded = isInherited(subject, history);
    const breachesAt = (now: Measurement): Breach[] =>
      isUnrecorded ? overLimits(now, null, false, limits) : breachesAsNew(now, limits);
    return { subject, family: undefined, isUnrecorded, breachesAt };
  });
  return { comparisons: [...recorded, ...others], removed };
}

/** A function that drifted from its entry over many changes is still known by the merge base. */
function throughMergeBase(
  lineage: Lineage<Entry, Subject>,
  history: History | undefined,
): Lineage<Entry, Subject> {
  const asAtBase = lineage.added.flatMap((subject) => {
    const family = history?.families.get(subject);
    return family?.heir?.after === subject ? { ...family.before, subject } : [];
  });
  const found = traceLineage(lineage.removed, asAtBase).families.map(
    ({ before, heir, pieces }) => ({
      before,
      heir: heir && { after: heir.after.subject, descent: 'edited' as const },
      pieces: pieces.map((piece) => piece.subject),
    }),
  );
  const claimed = new Set<Entry>(found.flatMap((family) => [family.before, ...membersOf(family)]));
  return {
    families: [...lineage.families, ...found],
    added: lineage.added.filter((subject) => !claimed.has(subject)),
    removed: lineage.removed.filter((entry) => !claimed.has(entry)),
  };
}

function judgeHeir(
  subject: Subject,
  now: Entry,
  family: Family<Entry, Subject>,
  limits: Limits,
  history: History | undefined,
): Breach[] {
  if (isGuess(family) && breachesAsNew(now, limits).length === 0) return [];
  const entry = family.before;
  const growth = growthOf(entry, now);
  const isBlameless = isForgiven(entry, now);
  const breach = isBlameless
    ? undefined
    : (regression(growth, limits.config) ?? sprawl(subject, entry, limits, history));
  const overs = overLimits(
    growth.after,
    crapOf(growth.before),
    !isBlameless && isWorse(growth),
    limits,
  );
  return breach ? [breach, ...overs] : overs;
}

/** Length is compared with the merge base, so that a reformat that landed earlier is not held against it. */
function sprawl(
  subject: Subject,
  entry: Entry,
  { config }: Limits,
  history: History | undefined,
): Breach | undefined {
  if (!history || history.isHead) {
    const hasGrown =
      !isUnedited(entry, subject) &&
      subject.fingerprint.strand.length > entry.fingerprint.strand.length;
    return hasGrown ? sprawlRegression(entry.lines, subject, config) : undefined;
  }
  const before = history.families.get(subject)?.before;
  const hasGrown =
    before &&
    !isUnedited(before, subject) &&
    subject.measured.unit.statements.length > before.statementCount;
  return hasGrown ? sprawlRegression(before.lines, subject, config) : undefined;
}

/** The pieces of a split answer together. When they fail, the riskiest one carries the finding. */
function judgePiece(
  subject: Subject,
  now: Measurement,
  family: Family<Entry, Subject>,
  limits: Limits,
): Breach[] {
  const members = membersOf(family);
  const pieces = members.map((each) => (each === subject ? now : each));
  const growth = growthOf(family.before, rejoin(family.before, pieces));
  const isPure = growth.after.complexity <= growth.before.complexity;
  const isSound = (each: Measurement): boolean => crapOf(each) <= limits.config.fail_new_crap_above;
  // Cutting a bad function into sound ones pays its debt, whatever it takes to join them.
  const isToBlame = pieces.every(isSound)
    ? growth.hasMoreUntested && isSound(family.before)
    : growth.hasMoreUntested || !isPure;
  const isRiskiest = subject === members.reduce((a, b) => (crapOf(b) > crapOf(a) ? b : a));
  const breach = isToBlame && isRiskiest ? regression(growth, limits.config) : undefined;
  const overs = overLimits(now, crapOf(family.before), isToBlame && isWorse(growth), limits);
  if (!breach) return overs;
  const reason = `with the other pieces of ${family.before.name}, ${breach.reason}`;
  return [{ ...breach, reason }, ...overs];
}

/** Figures from another kind of report would show changes that nobody made, and hide real ones. */
export function refuseOtherReportKind({ comparisons }: Comparisons): void {
  for (const { subject, family } of comparisons) {
    const cause = family && kindChange(family.before, subject);
    if (cause === undefined) continue;
    throw new GauntletError(
      `The coverage of ${subject.file} is of another kind than the baseline was measured with: ${cause}.`,
      'Make the report as before. To change for good, measure again with `gauntlet accept --all --reason TEXT`.',
    );
  }
}

export function kindChange(before: Entry, after: Entry): string | undefined {
  if (!before.measure || !after.measure) return undefined;
  // A function that moved to another language's or project's report is judged as it stands.
  if (before.measure !== after.measure && before.file === after.file) {
    return `it counts ${after.measure}, not ${before.measure}`;
  }
  const lostBranches = before.branches?.total && !after.branches && isUnedited(before, after);
  return lostBranches ? 'its branch data is gone' : undefined;
}
