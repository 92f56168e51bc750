import type { SourceText } from '../source-text.ts';
import { lineProbes, type FileProbes, type Probe } from './probes.ts';

/** Merges by raw hits. Reports of different measures have only their lines in common. */
export function mergeProbes(
  [first, ...others]: readonly [FileProbes, ...FileProbes[]],
  source: SourceText,
): FileProbes {
  if (others.length === 0) return first;
  const all = [first, ...others];
  if (others.some((other) => other.measure !== first.measure)) {
    return {
      measure: 'lines',
      statements: lineProbes(
        all.flatMap(({ statements }) => statements),
        source,
      ),
      branches: union(all.filter(isByLine).map(({ branches }) => branches)),
      calls: all.flatMap(({ calls }) => calls),
    };
  }
  return {
    measure: first.measure,
    statements: union(all.map(({ statements }) => statements)),
    branches: union(all.map(({ branches }) => branches)),
    calls: union(all.map(({ calls }) => calls)),
  };
}

function isByLine(probes: FileProbes): boolean {
  return probes.measure === 'lines';
}

/** Probes that share a place and an id within one list stay apart, and pair up in order. */
function union(lists: readonly (readonly Probe[])[]): Probe[] {
  const merged = new Map<string, Probe>();
  for (const probes of lists) {
    const seen = new Map<string, number>();
    for (const probe of probes) {
      const place = `${probe.offset} ${probe.id ?? ''}`;
      const ordinal = seen.get(place) ?? 0;
      seen.set(place, ordinal + 1);
      const key = `${ordinal} ${place}`;
      if (!merged.get(key)?.hit) merged.set(key, probe);
    }
  }
  return [...merged.values()];
}
