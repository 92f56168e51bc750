import { append, countUpTo, groupBy } from '../collections.ts';
import { ANONYMOUS_NAME, type FileFacts, type Unit } from '../contract/facts.ts';
import { indentEnd, lineAt, type SourceText } from '../source-text.ts';
import type { Probe } from './probes.ts';
import { isWithin } from './spans.ts';

/**
 * The id of a call mark that is a block of any kind, from a tool that starts a block at each
 * function that ran. Where a file has such marks, a function without one was never called.
 */
export const BLOCK_MARK = 'block';

type Call = readonly [unit: number, hit: boolean];

/** Whether each unit was called, by its index, for those of which a report holds the evidence. */
export function calledUnits(
  facts: FileFacts,
  source: SourceText,
  calls: readonly Probe[],
): Map<number, boolean> {
  const { units } = facts;
  const called = new Map<number, boolean>();
  if (calls.length === 0) return called;
  const placed = calls.filter((call) => !call.wholeLine && (call.hit || !isBlock(call)));
  const onLines = calls.filter((call) => call.wholeLine && !isBlock(call));
  for (const [index, hit] of [
    ...byPosition(facts, source, placed),
    ...byLine(units, source, onLines),
  ]) {
    called.set(index, hit || called.get(index) === true);
  }

  const lacksBlock = blockTest(source, calls.filter(isBlock));
  units.forEach((unit, index) => {
    if (unit.kind !== 'function' || called.has(index)) return;
    const wasNeverMade = unit.isExpression && called.get(unit.parent) === false;
    if (wasNeverMade || lacksBlock(unit)) called.set(index, false);
  });
  return called;
}

function isBlock(call: Probe): boolean {
  return call.id === BLOCK_MARK;
}

/** A block without a column may belong to any function on its line. */
function blockTest(source: SourceText, blocks: readonly Probe[]): (unit: Unit) => boolean {
  const lines = new Set(blocks.filter((block) => block.wholeLine && block.hit).map(lineOf));
  return (unit) => blocks.length > 0 && !headerLines(unit, source).some((line) => lines.has(line));
}

function lineOf(call: Probe): number {
  return call.line;
}

function headerLines(unit: Unit, source: SourceText): number[] {
  return [...new Set([lineAt(source, unit.start), unit.line])];
}

function byPosition(facts: FileFacts, source: SourceText, calls: readonly Probe[]): Call[] {
  const { units } = facts;
  const starts = units.map((unit) => unit.start);
  return calls.flatMap((call): Call[] => {
    const index = countUpTo(starts, call.offset) - 1;
    const [unit, next] = [units[index], units[index + 1]];
    const isInHeader = unit?.kind === 'function' && call.offset <= (unit.measured[0] ?? 0);
    if (isInHeader) return [[index, call.hit]];
    return next && leadsTo(next, call, facts, source) ? [[index + 1, call.hit]] : [];
  });
}

/** A source map may start a function at the words that open its line, such as `export`. */
function leadsTo(unit: Unit, call: Probe, { comments }: FileFacts, source: SourceText): boolean {
  if (call.offset !== indentEnd(source, call.line)) return false;
  for (let offset = call.offset; offset < unit.start; offset++) {
    if (!/[\w\s]/.test(source.text.charAt(offset)) && !isWithin(comments, offset)) return false;
  }
  return true;
}

function byLine(units: readonly Unit[], source: SourceText, calls: readonly Probe[]): Call[] {
  const headers = functionsByHeaderLine(units, source);
  return [...groupBy(calls, lineOf)].flatMap(([line, onLine]) => {
    const all = headers.get(line) ?? [];
    // Some tools list only the functions that have names.
    const functions =
      onLine.length < all.length
        ? all.filter((index) => !units[index]?.name.endsWith(ANONYMOUS_NAME))
        : all;
    if (onLine.length < functions.length) return [];
    // One function may have several records, but those of several pair up only one to one.
    const anyHit = onLine.some((call) => call.hit);
    const pairs = onLine.length === functions.length;
    return functions.map((index, nth): Call => [index, pairs ? onLine[nth]?.hit === true : anyHit]);
  });
}

function functionsByHeaderLine(units: readonly Unit[], source: SourceText): Map<number, number[]> {
  const headers = new Map<number, number[]>();
  units.forEach((unit, index) => {
    if (unit.kind !== 'function') return;
    for (const line of headerLines(unit, source)) append(headers, line, index);
  });
  return headers;
}
