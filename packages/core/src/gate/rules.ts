import type { Config } from '../config.ts';
import { crapOf, untested, type Measurement } from '../score/measurement.ts';
import { COMPONENTS, componentsOf, riskOf, withoutNoise } from '../score/risk.ts';
import { figure, type FindingKind } from './findings.ts';
import type { Growth } from './growth.ts';

export interface Limits {
  readonly config: Config;
  readonly ceiling: number | undefined;
  /** The change lowers the ceiling, so every function must be under it. */
  readonly isCeilingLowered: boolean;
}

/** A rule that a function breaks. */
export interface Breach {
  readonly kind: FindingKind;
  readonly before: number | null;
  readonly after: number;
  readonly reason: string;
}

/** The gate's risk leaves out churn and the file's length, which no change to a function controls. */
export function gateRisk(measurement: Measurement, { weights }: Config): number {
  return riskOf(componentsOf(measurement), weights);
}

/** CRAP is never below complexity, so past this no test can help. */
export function complexityLimit(config: Config, ceiling = Infinity): number {
  return Math.min(config.fail_new_crap_above, ceiling);
}

export function breachesAsNew(now: Measurement, limits: Limits): Breach[] {
  const { config } = limits;
  const [crap, risk] = [crapOf(now), gateRisk(now, config)];
  const over = (what: string, after: number, limit: number): Breach[] =>
    after > limit
      ? [
          {
            kind: 'new',
            before: null,
            after,
            reason: `a new function has ${what} ${figure(after)}, over the limit of ${limit}`,
          },
        ]
      : [];
  const [asNew] = [
    ...over('CRAP', crap, config.fail_new_crap_above),
    ...over('risk', risk, config.fail_new_above),
  ];
  return [...(asNew ? [asNew] : []), ...overLimits(now, null, true, limits)];
}

/** The limits that hold for old code too. Only blame, or a lower ceiling, brings in the ceiling. */
export function overLimits(
  now: Measurement,
  crapBefore: number | null,
  isToBlame: boolean,
  limits: Limits,
): Breach[] {
  const { config, ceiling = Infinity, isCeilingLowered } = limits;
  const crap = crapOf(now);
  if (crap > ceiling && (isToBlame || isCeilingLowered)) {
    const reason = `CRAP ${figure(crap)} is over the ${isToBlame ? '' : 'lowered '}ceiling of ${ceiling}`;
    return [{ kind: 'over_ceiling', before: crapBefore, after: crap, reason }];
  }
  const limit = config.fail_existing_above ?? Infinity;
  const risk = limit === Infinity ? 0 : gateRisk(now, config);
  if (risk <= limit) return [];
  const reason = `risk ${figure(risk)} is over the limit of ${limit}`;
  return [{ kind: 'over_ceiling', before: null, after: risk, reason }];
}

/** CRAP also grows when tested statements are deleted, which makes nothing worse. */
export function isWorse({ before, after, hasMoreUntested }: Growth): boolean {
  return (
    (hasMoreUntested || after.complexity > before.complexity) &&
    exceeds(crapOf(before), crapOf(after), 0)
  );
}

/** The first rule of growth that is broken: the others would only say the same. */
export function regression(growth: Growth, config: Config): Breach | undefined {
  return (
    riskRegression(growth, config) ??
    crapRegression(growth, config) ??
    componentRegression(growth, config)
  );
}

function riskRegression(growth: Growth, config: Config): Breach | undefined {
  const [before, after] = [gateRisk(growth.before, config), gateRisk(growth.after, config)];
  if (!growth.hasMoreUntested || !exceeds(before, after, config.fail_regression_above)) return;
  return {
    kind: 'regressed',
    before,
    after,
    reason: `${grew('risk', before, after)}, ${cause(growth)}`,
  };
}

function crapRegression(growth: Growth, config: Config): Breach | undefined {
  const [before, after] = [crapOf(growth.before), crapOf(growth.after)];
  if (!isWorse(growth) || after <= config.fail_new_crap_above) return;
  if (!exceeds(before, after, config.fail_crap_regression_above)) return;
  return {
    kind: 'regressed',
    before,
    after,
    reason: `${grew('CRAP', before, after)}, ${cause(growth)}`,
  };
}

function componentRegression(growth: Growth, config: Config): Breach | undefined {
  if (!growth.hasMoreUntested || !config.component_regression_gate) return;
  const [was, is] = [componentsOf(growth.before), componentsOf(growth.after)];
  // Sprawl has its own rule, because a formatter can raise it.
  const name = COMPONENTS.find(
    (each) =>
      each !== 'sprawl' && exceeds(was[each], is[each], config.fail_component_regression_above),
  );
  if (name === undefined) return;
  const reason = `${grew(name, was[name], is[name])}, ${cause(growth)}`;
  return { kind: 'component_regressed', before: was[name], after: is[name], reason };
}

/** For a function that gained statements in this change. */
export function sprawlRegression(
  linesBefore: number,
  now: Measurement,
  config: Config,
): Breach | undefined {
  const [before, after] = [
    componentsOf({ ...now, lines: linesBefore }).sprawl,
    componentsOf(now).sprawl,
  ];
  if (
    !config.component_regression_gate ||
    !exceeds(before, after, config.fail_component_regression_above)
  )
    return;
  const reason = `${grew('sprawl', before, after)}, as it went from ${linesBefore} to ${now.lines} lines`;
  return { kind: 'component_regressed', before, after, reason };
}

function exceeds(before: number, after: number, tolerance: number): boolean {
  return withoutNoise(after - before) > tolerance;
}

function grew(what: string, before: number, after: number): string {
  return `${what} grew from ${figure(before)} to ${figure(after)}`;
}

function cause({ before, after }: Growth): string {
  const counts: [string, number, number][] = [
    ['complexity', before.complexity, after.complexity],
    ['untested statements', untested(before.statements), untested(after.statements)],
    ['untested branches', untested(before.branches), untested(after.branches)],
  ];
  const grown = counts.filter(([, was, is]) => is > was);
  return `with ${grown.map(([what, was, is]) => `${what} ${was} → ${is}`).join(', ')}`;
}
