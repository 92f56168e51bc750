import type { Config } from '../config.ts';
import type { Comparison } from '../gate/compare.ts';
import type { Entry } from '../gate/entry.ts';
import type { Finding } from '../gate/findings.ts';
import { growthOf } from '../gate/growth.ts';
import { gateRisk } from '../gate/rules.ts';
import { crapOf, share } from '../score/measurement.ts';
import { withoutNoise } from '../score/risk.ts';
import type { Change, ChangeStatus } from './model.ts';

export function changeOf(
  { subject, family }: Comparison,
  findings: readonly Finding[],
  config: Config,
): Change {
  return {
    status: family ? statusOf(family.before, subject, findings, config) : 'new',
    file: subject.file,
    line: subject.measured.line,
    func: subject.name,
    before: family ? stateOf(family.before, config) : null,
    after: stateOf(subject, config),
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
  const [finding] = findings;
  if (finding?.kind === 'regressed' || finding?.kind === 'component_regressed') return finding.kind;
  if (entry.file !== now.file || entry.name !== now.name) return 'moved';
  const { before, after } = growthOf(entry, { ...now, lines: entry.lines });
  const gains = [
    gateRisk(before, config) - gateRisk(after, config),
    crapOf(before) - crapOf(after),
  ].map(withoutNoise);
  return Math.max(...gains) > 0 && Math.min(...gains) >= 0 ? 'improved' : 'unchanged';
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
