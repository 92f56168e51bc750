import {
  byPosition,
  CHANGE_STATUSES,
  compareText,
  groupBy,
  hatchFindings,
  inReadingOrder,
  needsApproval,
  type Change,
  type ChangeStatus,
  type DiffReport,
  type Finding,
  type HatchRecord,
  type HatchVerdict,
} from '@gauntlet/core';
import { allowance } from '../survey/layout.ts';
import type { Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';

/** What a run of the gate found, before it is put in order and counted. */
export interface Evidence {
  readonly base: Base | undefined;
  readonly ceiling: number | undefined;
  readonly findings: readonly Finding[];
  readonly changes: readonly Change[];
  readonly unrecorded: DiffReport['unrecorded'];
  readonly hatches: HatchVerdict;
  /** Whether a hatch is one that this run was asked about. */
  readonly isAsked: (hatch: HatchRecord) => boolean;
}

export function verdictOf(
  { config }: Workspace,
  evidence: Evidence,
  allowLoosening = false,
): DiffReport {
  const { changes, isAsked } = evidence;
  const [added, unrecorded] = [
    evidence.hatches.added.filter(isAsked),
    evidence.hatches.unrecorded.filter(isAsked),
  ];
  const found = [
    ...evidence.findings,
    ...hatchFindings({ ...evidence.hatches, added }, allowance(config)),
  ];
  const findings = inReadingOrder(found).map((finding) => {
    return { ...finding, allowed: finding.allowed || (allowLoosening && needsApproval(finding)) };
  });
  const failing = findings.filter((finding) => !finding.allowed).length;
  const byStatus = groupBy(changes, (change) => change.status);
  const counts = CHANGE_STATUSES.map((status) => [status, byStatus.get(status)?.length ?? 0]);
  return {
    ceiling: evidence.ceiling ?? null,
    base: evidence.base?.commit ?? null,
    findings,
    unrecorded: [
      ...evidence.unrecorded,
      ...unrecorded.map(({ file, line, site, kind }) => ({ file, line, func: site, hatch: kind })),
    ].sort(byPosition),
    summary: {
      pass: failing === 0,
      total: changes.filter((change) => change.after).length,
      findings: failing,
      allowed: findings.length - failing,
      hatches_added: added.length,
      hatches_removed: evidence.hatches.removed.filter(isAsked).length,
      ...(Object.fromEntries(counts) as Record<ChangeStatus, number>),
    },
    changes: changes.toSorted(
      (a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
    ),
  };
}
