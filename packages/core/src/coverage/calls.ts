import { append, countUpTo, groupBy } from '../collections.ts';
import type { FileFacts } from '../contract/facts.ts';
import { lineAt, type SourceText } from '../source-text.ts';
import type { Probe } from './probes.ts';

/** Whether each unit was called, by its index, for those of which a report holds the evidence. */
export function calledUnits(
  facts: FileFacts,
  source: SourceText,
  calls: readonly Probe[],
): Map<number, boolean> {
  const called = new Map<number, boolean>();
  if (calls.length === 0) return called;
  const note = (index: number, hit: boolean): void => {
    called.set(index, hit || called.get(index) === true);
  };

  const starts = facts.units.map((unit) => unit.start);
  for (const { offset, hit } of calls.filter((call) => !call.wholeLine)) {
    const index = countUpTo(starts, offset) - 1;
    const unit = facts.units[index];
    if (unit?.kind === 'function' && offset <= (unit.measured[0] ?? 0)) note(index, hit);
  }

  const headers = functionsByHeaderLine(facts, source);
  const lineCalls = calls.filter((call) => call.wholeLine);
  for (const [line, onLine] of groupBy(lineCalls, (call) => call.line)) {
    const functions = headers.get(line) ?? [];
    if (onLine.length < functions.length) continue;
    // One function may have several records, but those of several pair up only one to one.
    const anyHit = onLine.some((call) => call.hit);
    const pairs = onLine.length === functions.length;
    functions.forEach((index, nth) => {
      note(index, pairs ? onLine[nth]?.hit === true : anyHit);
    });
  }
  return called;
}

function functionsByHeaderLine({ units }: FileFacts, source: SourceText): Map<number, number[]> {
  const headers = new Map<number, number[]>();
  units.forEach((unit, index) => {
    if (unit.kind !== 'function') return;
    for (const line of new Set([lineAt(source, unit.start), unit.line])) {
      append(headers, line, index);
    }
  });
  return headers;
}
