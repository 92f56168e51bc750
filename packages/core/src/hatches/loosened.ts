import { without } from '../collections.ts';
import type { Baseline } from '../gate/baseline-file.ts';
import { formatHatch } from '../gate/baseline-rows.ts';
import { whyAccepted } from '../gate/findings.ts';
import type { Loosening } from '../gate/loosened-settings.ts';
import type { HatchVerdict } from './ratchet.ts';
import type { HatchRecord } from './record.ts';
import { traceHatches, type HatchState } from './trace.ts';

export function recordedHatches({ entries, hatches }: Baseline): HatchState<HatchRecord> {
  return { hatches, functions: () => entries, hasSite: () => false };
}

/** A record that was added must be of a hatch that passes without it, or carry on an older one. */
export function loosenedHatches(
  before: Baseline,
  after: Baseline,
  formerly: HatchVerdict,
): Loosening[] {
  const bare = (record: HatchRecord): string => formatHatch({ ...record, reason: undefined });
  const passing = [...formerly.kept.keys(), ...formerly.unrecorded];
  const fresh = without(after.hatches, before.hatches, bare);
  const unexplained = without(fresh, without(passing, before.hatches, bare), bare);
  const dropped = without(formerly.removed, after.hatches, bare);
  const { added } = traceHatches(
    { ...recordedHatches(before), hatches: dropped, hasSite: () => true },
    { ...recordedHatches(after), hatches: unexplained, hasSite: () => true },
  );
  return added.map((record) => ({
    key: formatHatch(record),
    func: record.site,
    reason: `the baseline gained a ${record.kind} hatch in ${record.file} (${whyAccepted(record)})`,
  }));
}
