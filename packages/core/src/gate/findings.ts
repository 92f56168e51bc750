import { compareText } from '../collections.ts';

export const FINDING_KINDS = [
  'over_ceiling',
  'under_floor',
  'new',
  'regressed',
  'component_regressed',
  'hatch',
  'test',
  'loosened',
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

export interface Finding {
  readonly kind: FindingKind;
  readonly file: string;
  readonly line: number;
  readonly func: string | null;
  readonly before: number | null;
  readonly after: number | null;
  readonly reason: string;
  /** The cheapest way out. It never loosens the gate. */
  readonly fix: string;
  /** Listed, and not failing: by the config's `allow`, or by a person's approval. */
  readonly allowed: boolean;
}

/** Only a person can tell whether these are right, so only a person can pass them. */
export function needsApproval({ kind }: Pick<Finding, 'kind'>): boolean {
  return kind === 'loosened' || kind === 'test';
}

export function inReadingOrder(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) =>
      compareText(a.file, b.file) ||
      a.line - b.line ||
      FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind) ||
      compareText(a.reason, b.reason),
  );
}

/** A score in a sentence. */
export function figure(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function whyAccepted({ reason }: { readonly reason?: string }): string {
  return reason === undefined ? 'no reason given' : `reason: ${reason}`;
}
