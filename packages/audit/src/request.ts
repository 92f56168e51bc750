import type { Selection } from '@gauntlet/mutation';

export interface AuditRequest extends Selection {
  /** From the working folder. With none, everything is in scope. */
  readonly paths: readonly string[];
  /** `BASE..HEAD`, as it was typed. */
  readonly range?: string;
  readonly coverage?: readonly string[];
  /** Whether to measure coverage first, in a private copy. */
  readonly run: boolean;
  readonly seconds: number;
  readonly jobs: number;
  readonly slackSeconds: number;
  readonly testCommand?: string;
  /** Results to join in place of a run. */
  readonly mutationReports: readonly string[];
  /** The JSON of an earlier audit. */
  readonly compare?: string;
}
