import { posix } from 'node:path';
import { NO_COVERAGE, type Config, type ProjectConfig } from '../config.ts';
import { HATCH_KINDS } from '../contract/hatches.ts';
import { COMPONENTS } from '../score/risk.ts';
import { satisfies, type Thresholds } from '../thresholds.ts';

/** One way in which a change weakens its own judge. */
export interface Loosening {
  /** A word to find its line by. */
  readonly key: string;
  readonly reason: string;
  readonly func?: string;
  readonly before?: number;
  readonly after?: number;
}

const LIMIT_KEYS = [
  'fail_new_above',
  'fail_new_crap_above',
  'fail_regression_above',
  'fail_crap_regression_above',
  'fail_component_regression_above',
  'fail_existing_above',
] as const;

/** The strict value of each switch. */
const SWITCHES = {
  component_regression_gate: true,
  allow_missing_coverage: false,
  forbid_only: true,
} as const;

export function loosenedThresholds(before: Thresholds, after: Thresholds): Loosening[] {
  return [...before].flatMap(([key, was]): Loosening[] => {
    const is = after.get(key);
    if (!is) return [{ key, before: was.value, reason: `${key} was removed` }];
    if (is.direction !== was.direction) return [{ key, reason: `${key} now points the other way` }];
    return satisfies(was, is.value) ? [] : [moved(key, was.value, is.value)];
  });
}

/** Both sides have their defaults, so setting a key for the first time counts too. */
export function loosenedConfig(before: Config, after: Config): Loosening[] {
  return [limits, switches, weights, hatchKinds, scope, projects].flatMap((compare) =>
    compare(before, after),
  );
}

function moved(key: string, before: number, after: number, name = key): Loosening {
  return {
    key,
    before,
    after,
    reason: `${name} was ${after > before ? 'raised' : 'lowered'} from ${before} to ${after}`,
  };
}

function limits(before: Config, after: Config): Loosening[] {
  return LIMIT_KEYS.flatMap((key): Loosening[] => {
    const [was, is] = [before[key], after[key]];
    if (was === undefined) return [];
    if (is === undefined) return [{ key, before: was, reason: `${key} was removed` }];
    return is > was ? [moved(key, was, is)] : [];
  });
}

function switches(before: Config, after: Config): Loosening[] {
  const flipped = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).filter(
    (key) => before[key] === SWITCHES[key] && after[key] !== before[key],
  );
  const isLenient =
    after.missing_coverage !== 'pessimistic' && after.missing_coverage !== before.missing_coverage;
  return [...flipped, ...(isLenient ? (['missing_coverage'] as const) : [])].map((key) => {
    return {
      key,
      reason: `${key} was changed from ${String(before[key])} to ${String(after[key])}`,
    };
  });
}

/** Weights are shares, so raising one lowers the rest. Only churn has no part in a verdict. */
function weights(before: Config, after: Config): Loosening[] {
  const fallen = COMPONENTS.find(
    (name) => name !== 'churn' && after.weights[name] < before.weights[name],
  );
  if (fallen === undefined) return [];
  const rounded = ({ weights: all }: Config): number => Number(all[fallen].toFixed(4));
  return [moved('weights', rounded(before), rounded(after), `the weight of ${fallen}`)];
}

function hatchKinds(before: Config, after: Config): Loosening[] {
  const dropped = HATCH_KINDS.filter((kind) => before.hatches[kind] && !after.hatches[kind]);
  return dropped.map((kind) => ({
    key: `${kind}:`,
    reason: `${kind} hatches are no longer counted`,
  }));
}

function scope(before: Config, after: Config): Loosening[] {
  const gained = (key: 'exclude' | 'allow'): Loosening[] =>
    after[key]
      .filter((pattern) => !before[key].some((old) => isWithinPattern(pattern, old)))
      .map((pattern) => ({ key: pattern, reason: `${key} gained ${pattern}` }));
  const lost = (
    key: 'paths' | 'include' | 'adapters',
    isKept: (item: string) => boolean,
  ): Loosening[] =>
    before[key]
      .filter((item) => !isKept(item))
      .map((item) => ({ key, reason: `${key} lost ${item}` }));
  const isNarrowed = before.include.length === 0 && after.include.length > 0;
  return [
    ...gained('exclude'),
    ...gained('allow'),
    ...lost('paths', (path) => after.paths.some((kept) => isUnder(path, kept))),
    ...lost('include', (glob) => after.include.length === 0 || after.include.includes(glob)),
    ...lost('adapters', (module) => after.adapters.includes(module)),
    ...(isNarrowed
      ? [{ key: 'include', reason: 'include now leaves out what it does not name' }]
      : []),
  ];
}

/** Whether a pattern plainly takes no more than another: it names a part of its folder or file. */
function isWithinPattern(pattern: string, outer: string): boolean {
  if (pattern === outer) return true;
  if (outer.includes('::')) return false;
  const [glob = ''] = pattern.split('::');
  const folder = `${outer.replace(/\/(\*\*)?$/, '')}/`;
  const isPlainPart = /^[\w*-][\w*./-]*$/.test(glob.slice(folder.length)) && !glob.includes('..');
  return glob === outer || (glob.startsWith(folder) && isPlainPart);
}

export function isUnder(path: string, folder: string): boolean {
  const [inner, outer] = [path, folder].map((each) => posix.normalize(`${each}/`));
  return outer === './' || inner?.startsWith(outer ?? '') === true;
}

/**
 * A folder that comes under a project without coverage is let in unmeasured, like an exclude. That
 * project may be new, or the folder's own may have been taken off the list.
 */
function projects(before: Config, after: Config): Loosening[] {
  const places = [...(before.projects ?? []), ...(after.projects ?? [])].filter(
    (place) => isUnmeasured(place, after) && !isUnmeasured(place, before),
  );
  const reasons = places.map(
    ({ dir, language }) => `the ${language} project in ${dir} now has no coverage`,
  );
  return [...new Set(reasons)].map((reason) => ({ key: `coverage: ${NO_COVERAGE}`, reason }));
}

function isUnmeasured({ dir, language }: ProjectConfig, config: Config): boolean {
  const owner = (config.projects ?? [])
    .filter((each) => each.language === language && isUnder(dir, each.dir))
    .reduce<ProjectConfig | undefined>(
      (inner, each) => (!inner || isUnder(each.dir, inner.dir) ? each : inner),
      undefined,
    );
  return owner?.coverage === NO_COVERAGE;
}
