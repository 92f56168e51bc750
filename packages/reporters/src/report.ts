import { posix } from 'node:path';
import {
  byRisk,
  type DiffReport,
  type FunctionDetail,
  type FunctionRow,
  type ScanReport,
} from '@gauntlet/core';

/** What a command found. Every format is drawn from this alone. */
export type Report = ScanRun | GateRun;

interface Run {
  /** The gate's folder, from the repository's top. Paths in the results start at it. */
  readonly folder: string;
  readonly version: string;
  readonly details: () => readonly FunctionDetail[];
}

export interface ScanRun extends Run {
  readonly command: 'scan';
  readonly result: ScanReport;
  /** How many functions the formats that are read from top to bottom show. */
  readonly screenful: number;
}

export interface GateRun extends Run {
  readonly command: 'check' | 'diff';
  readonly result: DiffReport;
}

export function riskiestOf({ result, screenful }: ScanRun): FunctionRow[] {
  return result.functions.toSorted(byRisk).slice(0, screenful);
}

export function fromTop({ folder }: Pick<Report, 'folder'>, file: string): string {
  return posix.join(folder, file);
}
