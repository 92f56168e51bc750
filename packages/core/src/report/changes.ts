import type { Config } from '../config.ts';
import type { Comparison } from '../gate/compare.ts';
import type { Entry } from '../gate/entry.ts';
import type { Finding } from '../gate/findings.ts';
import { growthOf, type Growth } from '../gate/growth.ts';
import { gateRisk } from '../gate/rules.ts';
import { isInPlace } from '../identity/likeness.ts';
import { crapOf, hasSameFigures, share } from '../score/measurement.ts';
import { withoutNoise } from '../score/risk.ts';
import type { Change, ChangeStatus } from './model.ts';

export function changeOf(
  { subject, family }: Comparison,
  findings: readonly Finding[],
  config: Config,
): Change {
  const entry = family?.before;
  const after = stateOf(subject, config);
  const isAsRecorded = entry && isInPlace(entry, subject) && hasSameFigures(entry, subject);
  const before = isAsRecorded ? after : entry && stateOf(entry, config);
  return {
    status: entry ? statusOf(entry, subject, findings, config) : 'new',
    file: subject.file,
    line: subject.measured.line,
    func: subject.name,
    before: before ?? null,
    after,
    cognitive: subject.measured.unit.cognitive,
  };
}

export function removalOf(entry: Entry, config: Config): Change {
  const before = stateOf(entry, config);
  return {
    status: 'removed',
    file: entry.file,
    line: null,
    func: entry.name,
    before,
    after: null,
    cognitive: null,
  };
}

/** Growth that breaks no rule is `unchanged`: the gate sees no difference. */
function statusOf(
  entry: Entry,
  now: Entry,
  findings: readonly Finding[],
  config: Config,
): ChangeStatus {
  const kind = findings[0]?.kind;
  if (kind === 'regressed' || kind === 'component_regressed') return kind;
  if (!isInPlace(entry, now)) return 'moved';
  if (hasSameFigures(entry, now)) return 'unchanged';
  return isBetter(growthOf(entry, { ...now, lines: entry.lines }), config)
    ? 'improved'
    : 'unchanged';
}

function isBetter({ before, after, hasMoreUntested }: Growth, config: Config): boolean {
  const riskGain = withoutNoise(gateRisk(before, config) - gateRisk(after, config));
  const crapGain = withoutNoise(crapOf(before) - crapOf(after));
  // Taking tested branches out lowers the share that is covered, which can raise the risk.
  const isSimpler = after.complexity < before.complexity && !hasMoreUntested;
  return crapGain > 0 ? riskGain >= 0 || isSimpler : crapGain === 0 && riskGain > 0;
}

function stateOf(entry: Entry, config: Config): Change['before'] {
  const { file, name: func, complexity, statements } = entry;
  return {
    file,
    func,
    complexity,
    coverage: share(statements),
    crap: crapOf(entry),
    risk: gateRisk(entry, config),
  };
}
