import { sum } from '../collections.ts';
import { share, type Measurement } from './measurement.ts';

export const DEFAULT_WEIGHTS = {
  coverage_gap: 0.3,
  structural_complexity: 0.25,
  branch_gap: 0.15,
  churn: 0.1,
  public_surface: 0.1,
  sprawl: 0.1,
};

export type Component = keyof typeof DEFAULT_WEIGHTS;

/** Each from 0 to 100. */
export type Components = Readonly<Record<Component, number>>;

/** Together they make 1. */
export type Weights = Readonly<Record<Component, number>>;

export const COMPONENTS = Object.keys(DEFAULT_WEIGHTS) as Component[];

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** What a function's file adds. It ranks functions, and never decides a verdict. */
export interface Surroundings {
  readonly commits: number;
  readonly fileLines: number;
}

const NO_SURROUNDINGS: Surroundings = { commits: 0, fileLines: 0 };

export function componentsOf(
  { statements, branches, complexity, isPublic, lines }: Measurement,
  { commits, fileLines } = NO_SURROUNDINGS,
): Components {
  const gap = 100 - share(statements);
  return {
    coverage_gap: gap,
    structural_complexity: ramp(complexity, 1, 21),
    branch_gap: branches ? 100 - share(branches) : 0,
    churn: ramp(commits, 0, 10),
    public_surface: isPublic ? gap : 0,
    sprawl: (ramp(lines, 80, 160) + ramp(fileLines, 500, 1000)) / 2,
  };
}

export function riskOf(components: Components, weights: Weights): number {
  return withoutNoise(sum(COMPONENTS, (component) => weights[component] * components[component]));
}

export function severityOf(risk: number): Severity {
  return SEVERITIES[Math.floor(risk / 25)] ?? 'critical';
}

/** Drops floating-point noise, so that growth of exactly 5 is not 5.000000000000001. */
export function withoutNoise(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

function ramp(value: number, from: number, to: number): number {
  return Math.min(Math.max((100 * (value - from)) / (to - from), 0), 100);
}
